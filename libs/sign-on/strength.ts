import { MIN_PASSWORD_CHARACTERS } from '#contracts';
import type { Words } from '#travel';

const MIN_DIFFERENT_CHARACTERS = 5;
/** What is left of a password without the parts that anyone would try first. */
const MIN_OWN_CHARACTERS = 4;
const FIRST_GUESSES = /tripdesk|passw[o0]rd|qwerty(uiop)?|abcd(e(fg?)?)?|0?1234(5(6(7(8(90?)?)?)?)?)?/g;

/** Null for a password that will do. Length counts, and no mix of letters and signs is asked for. */
export function weaknessOf(password: string, email: string): Words | null {
  const plain = password.normalize('NFKC').toLowerCase();
  const characters = Array.from(plain);
  if (characters.length < MIN_PASSWORD_CHARACTERS) {
    return {
      zh: `密码至少要有 ${MIN_PASSWORD_CHARACTERS} 个字符。`,
      en: `The password needs at least ${MIN_PASSWORD_CHARACTERS} characters.`,
    };
  }
  const [login = ''] = email.split('@');
  const own = plain.replaceAll(email, '').replace(FIRST_GUESSES, '').replace(login, '');
  if (new Set(characters).size >= MIN_DIFFERENT_CHARACTERS && own.length >= MIN_OWN_CHARACTERS) return null;
  return {
    zh: '这个密码太容易被猜到：请避免重复的字符、连续的数字和你的邮箱。',
    en: 'This password is too easy to guess. Avoid repeats, runs of digits and your own address.',
  };
}
