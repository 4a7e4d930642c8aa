import type { Words } from '#travel';

/** For comparing names: no case, width, accents, spaces or punctuation. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A schema's own message, with its Chinese beside it for `checkPolicy`. */
export function refusal({ zh, en }: Words): { message: string; params: { zh: string } } {
  return { message: en, params: { zh } };
}
