import { folded } from '../wording.js';

const PEOPLES =
  '(?:(?:朝鲜|土家|苗|藏|羌|彝|布依|侗|哈尼|壮|傣|白|景颇|傈僳|回|蒙古|黎|哈萨克|柯尔克孜|维吾尔)族?)*';
/** Two characters stay, so that 苏州 and 沙市 keep their last one. */
const CHINESE_RANK = new RegExp(`^(.{2,}?)(?:${PEOPLES}自治[区州县]|特别行政区|地区|[省市州县区盟旗])$`);
const ENGLISH_RANK = /(?<=\S)\s+(?:city|province|prefecture|municipality|state|autonomous region|d\.?c\.?)$/i;

/** Equal for the ways of writing one place: 烟台 and 烟台市, Xi'an and XIAN, St. Louis and Saint Louis. */
export function placeKey(name: string): string {
  const key = folded(
    name
      .trim()
      .replace(ENGLISH_RANK, '')
      .replace(/\bsaint\b/gi, 'st')
      .replace(/\bfort\b/gi, 'ft'),
  );
  return CHINESE_RANK.exec(key)?.[1] ?? key.replace(/(?<=.{3})城$/, '');
}

/** What a name's ending says that it is: 吉林市 is a city and 吉林省 a province. */
export function rankOf(name: string): 'city' | 'region' | null {
  if (/(?:省|自治区|\s(?:province|state))$/i.test(name)) return 'region';
  return /(?:[市州县区]|\scity)$/i.test(name) && placeKey(name) !== folded(name) ? 'city' : null;
}
