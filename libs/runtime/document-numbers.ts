/** What stands in a stored message where an ID or passport number was typed. */
export const HIDDEN_NUMBER = '[••••]';

const DIGIT = '[0-9０-９]';
const SIGN = '[0-9０-９a-zａ-ｚ]';
const GAP = '[ \\-－\u00a0\u3000]?';
const YEAR = `(?:[1１][9９]|[2２][0０])${DIGIT}{2}`;

const DOCUMENT =
  '(?:护照|身份证|证件|通行证|台胞证|回乡证|居留证|passport|\\b(?:identity|id) (?:card|document)|\\b(?:national|my|his|her) id\\b|\\bid (?=n[ou]))';
/** What may come between a document's name and its number. */
const LINK =
  '(?:号码?|换成了?|改成了?|改为|就?是|为|\\b(?:number|no|is|was|now)\\b|[\\s:：=#.,，(（"“「-]){0,8}';
/** A reference or a loyalty number can have a passport's shape. */
const SOMETHING_ELSE =
  '(?:订单|票号|取票|会员|常旅客|里程|卡号|order|booking|reference|ticket|member|loyalty|fl[yi]er)[^\\d,，。;；]{0,16}';

const SHAPES = [
  // A mainland ID number, known by its date of birth, so that one with a mistyped digit goes too.
  `${DIGIT}{6}${GAP}${YEAR}${GAP}[01０１]${DIGIT}${GAP}[0-3０-３]${DIGIT}${GAP}${DIGIT}{3}${GAP}(?:${DIGIT}|[xｘ])`,
  // A Chinese passport.
  `(?:[eｅ]${SIGN}|[gｇ]${DIGIT})${DIGIT}{7}(?<!${SOMETHING_ELSE}${SIGN}{9})`,
  // Any other, when the words before it say what it is. A date is not one.
  `(?=(?:[a-zａ-ｚ]{1,4}${GAP})?${DIGIT})(?<=${DOCUMENT}${LINK})(?!20\\d\\d[-/]?[01]?\\d[-/]?[0-3]?\\d(?!${SIGN}))` +
    `(?!(?:no|is|was|now) )${SIGN}{1,20}(?:[ -]${DIGIT}{3,12}[xｘ]?(?![-:/])){0,5}`,
];
const NUMBER = new RegExp(`(?<!${SIGN})(?:${SHAPES.join('|')})(?!${SIGN})`, 'gi');
/** A train or a flight has at most four. */
const ENOUGH_DIGITS = /(?:\P{Nd}*\p{Nd}){5}/u;

/** Phone and loyalty numbers stay, since preferences are read from them. */
export function withoutDocumentNumbers(text: string): string {
  return text.replace(NUMBER, (found) => (ENOUGH_DIGITS.test(found) ? HIDDEN_NUMBER : found));
}
