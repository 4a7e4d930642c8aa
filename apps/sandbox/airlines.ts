import type { City } from '#travel';

/** IATA codes of the airlines that fly abroad from each country, largest first. */
const FLAG_CARRIERS: Record<string, string> = {
  AE: 'EK EY',
  AR: 'AR',
  AT: 'OS',
  AU: 'QF VA',
  BD: 'BG',
  BE: 'SN',
  BR: 'LA G3 AD',
  CA: 'AC WS',
  CH: 'LX',
  CL: 'LA',
  CN: 'CA MU CZ',
  CO: 'AV',
  CZ: 'QS',
  DE: 'LH',
  DK: 'SK',
  EG: 'MS',
  ES: 'IB UX',
  ET: 'ET',
  FI: 'AY',
  FR: 'AF',
  GB: 'BA',
  GR: 'A3',
  HK: 'CX HX',
  HU: 'W6',
  ID: 'GA',
  IE: 'EI',
  IL: 'LY',
  IN: 'AI 6E',
  IT: 'AZ',
  JP: 'NH JL',
  KE: 'KQ',
  KH: 'K6',
  KR: 'KE OZ',
  KZ: 'KC',
  LA: 'QV',
  LK: 'UL',
  MA: 'AT',
  MM: '8M',
  MN: 'OM',
  MO: 'NX',
  MX: 'AM',
  MY: 'MH AK',
  NG: 'P4',
  NL: 'KL',
  NO: 'SK DY',
  NP: 'RA',
  NZ: 'NZ',
  PE: 'LA',
  PH: 'PR 5J',
  PK: 'PK',
  PL: 'LO',
  PT: 'TP',
  QA: 'QR',
  RU: 'SU',
  SA: 'SV',
  SE: 'SK',
  SG: 'SQ',
  TH: 'TG',
  TR: 'TK',
  TW: 'CI BR',
  US: 'UA DL AA',
  UZ: 'HY',
  VN: 'VN VJ',
  ZA: 'SA',
};

/** The airlines based at mainland airports, where that is not just the three large ones. */
const BASED_AT: Record<string, string> = {
  PEK: 'CA CA HU',
  PKX: 'CZ MU KN',
  SHA: 'MU FM HO',
  PVG: 'MU FM CA',
  CAN: 'CZ CZ HU',
  SZX: 'ZH CZ HU',
  CTU: 'CA 3U',
  TFU: 'CA 3U MU',
  CKG: 'CA 3U',
  XMN: 'MF',
  FOC: 'MF',
  HGH: 'CA MF GJ',
  TAO: 'SC MU',
  TNA: 'SC',
  HAK: 'HU',
  SYX: 'HU CZ',
  KMG: 'MU 8L',
  XIY: 'MU HU',
  NKG: 'MU HO',
  TSN: 'GS CA',
  URC: 'CZ',
  LXA: 'TV',
};

/**
 * How far an airport's own flights reach. 3: a world hub. 2: a large airport, with flights across its region and to
 * some world hubs. 1: flights at home and to hubs nearby. 0: flights at home only.
 */
type Reach = 0 | 1 | 2 | 3;

const codes = (list: string): string[] => list.split(' ');
const WORLD_HUBS = codes(
  'PEK PVG CAN HKG TPE HND NRT ICN SIN BKK DXB DOH IST DEL LHR CDG FRA MUC AMS MAD FCO ZRH SVO JFK EWR LAX SFO ORD SEA YVR YYZ SYD MEL GRU JNB',
);
const LARGE_MAINLAND = codes('PKX SHA SZX CTU TFU CKG HGH XIY KMG WUH NKG XMN TAO');
const LARGE_ABROAD = codes(
  'MFM KHH KIX NGO FUK CTS PUS KUL CGK DPS MNL SGN HAN BOM BLR AUH RUH JED TLV CAI ADD NBO MAN DUB BRU VIE BER DUS GVA MXP BCN LIS ATH CPH ARN OSL HEL WAW PRG BUD LED BOS IAD ATL DFW IAH DEN MIA DTW YUL MEX BNE PER AKL EZE SCL',
);
const MIDDLING_MAINLAND = codes(
  'TSN CSX CGO DLC SHE HRB CGQ TNA FOC NGB WNZ HFE KHN NNG KWE HAK SYX URC LHW TYN SJW WUX HET YNT',
);
/** Close to town, and mainly for flights at home. */
export const CITY_AIRPORTS = codes('SHA CTU ITM GMP TSA DMK LGA DCA MDW LCY ORY LIN CGH SDU AEP YTZ');

export function reachOf(city: City, airport: string): Reach {
  if (WORLD_HUBS.includes(airport)) return 3;
  if (LARGE_MAINLAND.includes(airport) || LARGE_ABROAD.includes(airport)) return 2;
  return city.country !== 'CN' || MIDDLING_MAINLAND.includes(airport) ? 1 : 0;
}

/** Empty for a country whose airlines are not listed. A code repeats where that airline has more of the flights. */
export function airlinesAt(city: City, airport: string): string[] {
  const list = BASED_AT[airport] ?? FLAG_CARRIERS[city.country];
  return list ? codes(list) : [];
}
