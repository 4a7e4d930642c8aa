import type { Language } from '#travel';

/** The server refuses a longer message; any that comes another way is read this far. */
const MAX_CHARACTERS = 4000;

const TRADITIONAL =
  '從後週禮號點時間飛機車鐵動會議開發訂預覽幫張價錢報銷請單賓館間這個兩萬塊廣東門漢蘇陽長慶島寧連爾濱灣務艙經濟氣標準簽當來達離場與們嗎還換幾臺紐約倫頭鄭華';
const SIMPLIFIED =
  '从后周礼号点时间飞机车铁动会议开发订预览帮张价钱报销请单宾馆间这个两万块广东门汉苏阳长庆岛宁连尔滨湾务舱经济气标准签当来达离场与们吗还换几台纽约伦头郑华';
const PLAIN_FORMS = new Map<string, string>([
  ...Array.from(TRADITIONAL, (form, index): [string, string] => [form, SIMPLIFIED.charAt(index)]),
  ...Object.entries({ '’': "'", '‘': "'", '–': '-', '—': '-', '〜': '~', '￥': '¥', '。': ';' }),
]);

/** A message in three spellings of equal length, so that an offset means the same in each. */
export interface Text {
  /** As typed, with runs of blanks closed up. Names are quoted from here. */
  typed: string;
  /** Half-width and simplified. */
  plain: string;
  /** `plain` in lower case, which patterns are written against. */
  folded: string;
  language: Language;
}

export function textOf(message: string): Text {
  const typed = message
    .slice(0, MAX_CHARACTERS)
    .replace(/[\u200b-\u200d\ufeff]/g, '')
    .replace(/\s+/g, (blank) => (blank.includes('\n') ? '\n' : ' '))
    .trim();
  const plain = typed.replace(/[^ -~]/g, (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - 0xfee0);
    return PLAIN_FORMS.get(character) ?? character;
  });
  const folded = plain.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  return { typed, plain, folded, language: languageOf(plain) };
}

const ENGLISH_GRAMMAR =
  /\b(?:the|to|from|at|in|on|for|of|and|an?|i|my|me|is|it|near|by|with|not?|why|what|how|please|back|meeting|hotel|book|stay)\b/gi;
const CHINESE_GRAMMAR = /[的了吗呢吧我你从去到回在要订住帮请把改换不是有号点月周坐飞给想]/g;

/** Goes by the small words, because names are often written in the other language. */
export function languageOf(text: string): Language {
  if (!/\p{Script=Han}/u.test(text)) return /[a-z]/i.test(text) ? 'en' : 'zh';
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(ENGLISH_GRAMMAR) > count(CHINESE_GRAMMAR) ? 'en' : 'zh';
}
