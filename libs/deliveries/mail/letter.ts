import { z } from 'zod';
import { LOCALES, type Language, type Words } from '#travel';

const MAX_SUBJECT = 200;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const STYLES = {
  body: 'margin:0;padding:24px;font:15px/1.6 system-ui,sans-serif;color:#1c2430',
  heading: 'margin:0 0 12px;font-size:18px',
  button:
    'display:inline-block;padding:9px 18px;border-radius:8px;color:#fff;background:#0b6b62;text-decoration:none',
  foot: 'font-size:12px;color:#5b6675;word-break:break-all',
};

/** What a mail says. All of it is plain text. */
export interface Letter {
  subject: Words;
  paragraphs: Words[];
  /** `path` is the portal's, from its first slash. It may hold a secret. */
  link?: { label: Words; path: string };
}

export const writtenSchema = z.object({ subject: z.string(), text: z.string(), html: z.string() });
export type Written = z.infer<typeof writtenSchema>;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign).replace(/\r?\n/g, '<br>');
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** With no language, in both. */
export function write(
  { subject, paragraphs, link }: Letter,
  language: Language | null,
  origin: string,
): Written {
  const languages: Language[] = language ? [language] : ['zh', 'en'];
  const url = `${origin}${link?.path ?? ''}`;
  const text = languages.map((each) =>
    [...paragraphs.map((words) => words[each]), ...(link ? [`${link.label[each]}\n${url}`] : [])].join(
      '\n\n',
    ),
  );
  const sections = languages.map((each) =>
    [
      `<div lang="${LOCALES[each]}" style="max-width:560px;margin-bottom:28px">`,
      `<h1 style="${STYLES.heading}">${escaped(subject[each])}</h1>`,
      ...paragraphs.map((words) => `<p>${escaped(words[each])}</p>`),
      link
        ? `<p><a href="${escaped(url)}" style="${STYLES.button}">${escaped(link.label[each])}</a></p>`
        : '',
      '</div>',
    ].join('\n'),
  );
  const foot = `<p style="${STYLES.foot}">TripDesk · ${escaped(url)}</p>`;
  return {
    subject: Array.from(oneLine(languages.map((each) => subject[each]).join(' / ')))
      .slice(0, MAX_SUBJECT)
      .join(''),
    text: text.join('\n\n----\n\n'),
    html: `<!doctype html>\n<html><body style="${STYLES.body}">\n${sections.join('\n')}\n${foot}\n</body></html>`,
  };
}
