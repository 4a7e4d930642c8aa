import { membershipOf, type Preference } from '#travel';

const MASK = '••••';
/** As long as the shortest loyalty number, in one piece or in groups. A date or a train's number is not. */
const NUMBER = /(?<![\dA-Za-z])[A-Za-z]{0,3}(?:\p{Nd}{6,}|\p{Nd}{3,6}(?:[ -]\p{Nd}{3,8})+)|\p{Nd}{6,}/gu;

/** Shows the last four characters, and never more than half. */
function tailOf(number: string): string {
  const compact = number.replace(/[ -]/g, '');
  return MASK + compact.slice(compact.length < 8 ? -2 : -4);
}

export function masked(preference: Preference): Preference {
  const { topic, value, stance } = preference;
  if (topic !== 'loyalty' || value.includes(MASK)) return { topic, value, stance };
  const { programme, number } = membershipOf(value);
  return { topic, value: `${programme}:${tailOf(number)}`, stance };
}

export function maskNumbers(text: string): string {
  return text.replace(NUMBER, tailOf);
}
