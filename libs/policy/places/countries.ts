import { inBoth, LOCALES, type Words } from '#travel';
import { folded } from '../wording.js';

/** Names that tables use and `Intl` does not. */
const OTHER_NAMES: Record<string, string[]> = {
  AE: ['阿联酋', 'UAE'],
  AW: ['阿鲁巴岛'],
  BA: ['波黑', 'Bosnia-Herzegovina'],
  BD: ['孟加拉'],
  CC: ['Cocos Islands'],
  CD: ['Democratic Republic of the Congo', 'DR Congo'],
  CF: ['中非'],
  CG: ['Republic of the Congo'],
  CI: ['Ivory Coast'],
  CN: ['中国大陆', '中国内地', 'Mainland China', 'PRC'],
  CV: ['Cabo Verde'],
  CZ: ['Czech Republic'],
  DO: ['多米尼加'],
  FM: ['Federated States of Micronesia'],
  GB: ['UK', 'Great Britain', 'Britain'],
  GN: ['几内亚共和国'],
  HK: ['香港', '中国香港', 'Hong Kong'],
  ID: ['印尼'],
  KR: ['Korea', 'Republic of Korea'],
  MK: ['马其顿', 'Macedonia'],
  MM: ['Burma', 'Myanmar'],
  MO: ['澳门', '中国澳门', 'Macau', 'Macao'],
  PS: ['巴勒斯坦', 'Palestine'],
  RE: ['法属留尼汪'],
  RU: ['Russian Federation'],
  SA: ['沙特'],
  SL: ['塞拉立昂'],
  SZ: ['Swaziland'],
  TR: ['Turkey'],
  TW: ['台湾', '中国台湾'],
  US: ['USA', 'United States of America'],
  VA: ['Holy See'],
  VN: ['Viet Nam'],
};

const DISPLAY_NAMES = {
  zh: new Intl.DisplayNames(LOCALES.zh, { type: 'region', fallback: 'none' }),
  en: new Intl.DisplayNames(LOCALES.en, { type: 'region', fallback: 'none' }),
};

/** Word order does not count, so `KOREA, SOUTH` is South Korea. */
function countryKey(name: string): string {
  return name
    .split(/[\s,-]+/)
    .map(folded)
    .map((word) => (word === 'saint' ? 'st' : word))
    .filter((word) => !['the', 'and', 'of'].includes(word))
    .sort()
    .join('');
}

let codesByName: Map<string, string> | undefined;

function indexCountries(): Map<string, string> {
  const letters = Array.from({ length: 26 }, (_, index) => String.fromCharCode(65 + index));
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter(isCountryCode);
  return new Map(
    codes.flatMap((code) => {
      const { zh, en } = countryName(code);
      return [zh, en, ...(OTHER_NAMES[code] ?? [])].map((name) => [countryKey(name), code] as const);
    }),
  );
}

/** Codes that were replaced, such as `UK` and `SU`, are not. */
export function isCountryCode(code: string): boolean {
  return (
    /^[A-Z]{2}$/.test(code) &&
    DISPLAY_NAMES.en.of(code) !== undefined &&
    new Intl.Locale(`und-${code}`).region === code
  );
}

export function countryName(code: string): Words {
  return inBoth((language) => DISPLAY_NAMES[language].of(code) ?? code);
}

/** The ISO code of a country or territory that is named in Chinese or English. */
export function countryCode(name: string): string | undefined {
  codesByName ??= indexCountries();
  return codesByName.get(countryKey(name.replace(/(?<=\p{Script=Han})\s+/gu, '')));
}
