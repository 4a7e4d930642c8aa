import type { City, Coordinates } from '#travel';
import type { Guide } from './guide.js';

/** A plan or a form is waiting. */
const PATIENCE_MS = 2000;
/** Words for a kind of place, which a geocoder would match to any one of them. */
const NO_NAME =
  /^(?:我们?|他们|客户|对方|甲方|供应商|的|[分总子]?公司|办公室|总部|工厂|会场|会议室|酒店|现场|那[边里儿])+$/;

export function isStreetAddress(name: string): boolean {
  return /[路街道巷弄].{0,8}\d+\s*[号弄]/.test(name.normalize('NFKC'));
}

/** Null when no service is connected, none knows the name, or none answers in time. */
export async function geocoded(guide: Guide, city: City, name: string): Promise<Coordinates | null> {
  if (NO_NAME.test(name) || !guide.can('geocode', city)) return null;
  return (await guide.geocode(city, name, AbortSignal.timeout(PATIENCE_MS))).value;
}
