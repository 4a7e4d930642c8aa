import { sameHub } from '#gazetteer';
import { brandNames, membershipOf, type Preference } from '#travel';

type Subject = Pick<Preference, 'topic' | 'value'>;

/** Each has two values, so a liking for one is a dislike of the other. */
const EITHER_OR: Preference['topic'][] = ['mode', 'seat'];

function nameOf({ topic, value }: Subject): string {
  return brandNames(topic === 'loyalty' ? membershipOf(value).programme : value).en.toLowerCase();
}

/** Whether both speak of one thing, in whichever language and with whichever stance or number. */
export function isAbout(a: Subject, b: Subject): boolean {
  if (a.topic !== b.topic) return false;
  return nameOf(a) === nameOf(b) || (a.topic === 'station' && sameHub(a.value, b.value));
}

export function contradicts(newer: Preference, older: Preference): boolean {
  if (newer.topic !== older.topic) return false;
  if (!isAbout(newer, older)) return EITHER_OR.includes(newer.topic) && newer.stance === older.stance;
  return newer.topic === 'loyalty'
    ? membershipOf(newer.value).number !== membershipOf(older.value).number
    : newer.stance !== older.stance;
}

/** The newer one contradicts the older, or says it again. */
export function displaces(newer: Preference, older: Preference): boolean {
  return isAbout(newer, older) || contradicts(newer, older);
}
