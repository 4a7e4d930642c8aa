import { STATUS_CODES } from 'node:http';
import type { Problem as ProblemDetails } from '#contracts';
import type { Language, Words } from '#travel';

/** A refusal that the caller can act on. Throw it anywhere below a route or a socket event. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    /** Stable, for programs. */
    readonly code: string,
    readonly words: Words,
    readonly headers: Record<string, string> = {},
  ) {
    super(words.en);
  }

  static badInput(words: Words): Problem {
    return new Problem(400, 'invalid_input', words);
  }

  /** Bad input in one field, whose name goes before the words. */
  static invalid(field: string, { zh, en }: Words): Problem {
    return Problem.badInput({ zh: `${field}: ${zh}`, en: `${field}: ${en}` });
  }

  /** Also the answer for someone else's record. */
  static notFound(thing: Words): Problem {
    return new Problem(404, 'not_found', {
      zh: `找不到该${thing.zh}。`,
      en: `There is no such ${thing.en}.`,
    });
  }

  static internal(): Problem {
    return new Problem(500, 'internal', {
      zh: '服务器出了问题，请稍后再试。',
      en: 'Something went wrong on the server. Please try again shortly.',
    });
  }

  /** RFC 9457 problem details. */
  details(acceptLanguage: string | undefined): ProblemDetails {
    const { status, code } = this;
    const detail = this.words[preferredLanguage(acceptLanguage)];
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail };
  }
}

function preferredLanguage(acceptLanguage = ''): Language {
  const [first] = acceptLanguage
    .split(',')
    .map((range) => ({
      tag: /^\s*(zh|en)\b/i.exec(range)?.[1]?.toLowerCase(),
      weight: Number(/;\s*q=([\d.]+)/i.exec(range)?.[1] ?? 1),
    }))
    .filter(({ tag, weight }) => tag && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return first?.tag === 'zh' ? 'zh' : 'en';
}
