import { rule, type Rule } from '../sentence/scanner.js';

const { raw } = String;

/** In one piece or in groups, perhaps after its airline's code. */
export const MEMBER_NUMBER = raw`(?<![a-z\d])[a-z]{0,3}(?:\d{3,6}(?:[ -]\d{2,8}){1,4}(?<=[\d -]{7})|\d{6,17})(?![a-z\d])`;

/** A loyalty number is no part of a trip, and must not be shown on its brief as words that were not read. */
export const MEMBERSHIP_RULES: Rule[] = [
  rule(
    raw`(?:(?:会员|常旅客|里程)卡?(?:号码?)?|(?:loyalty|membership|frequent[- ]fl[yi]er)(?: (?:number|no|id))?(?: is)?)[是为: ]{0,3}(?:[a-z]{2} )?${MEMBER_NUMBER}`,
    { kind: 'noise' },
  ),
];
