import { clockOf, dateOf, type Instant, type Language, type Words } from '#travel';
import type { TaskRecord } from '#travel-desk';

/** Three such lines of four-byte characters, and a link, fit the least of the limits: WeCom's 2,048 bytes. */
const MAX_LINE = 130;
const HARMLESS: Record<string, string> = { '<': '＜', '>': '＞', '@': '＠' };

export const TEST_ALERT: Words = {
  zh: 'TripDesk 测试：差旅服务台的提醒会发到这个群。',
  en: 'TripDesk test: the travel desk’s alerts will come to this group.',
};

/** Mentions are written `@all`, `<at user_id="all">` or `<@all>`. None survives this, nor does a forged line. */
function line(text: string): string {
  const signs = Array.from(
    text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[<>@]/g, (sign) => HARMLESS[sign] ?? ''),
  );
  return signs.length > MAX_LINE ? `${signs.slice(0, MAX_LINE - 1).join('')}…` : signs.join('');
}

/** It begins with TripDesk, for a bot that asks for a keyword. The task's details stay behind the sign-in. */
export function alertOf(
  { title, travellers, owner, sandbox }: Pick<TaskRecord, 'title' | 'travellers' | 'owner' | 'sandbox'>,
  due: Instant,
  origin: string | undefined,
  language: Language,
): string {
  const names = travellers.map(({ name }) => name);
  const deadline = `${dateOf(due)} ${clockOf(due)} (UTC${/[+-]\d\d:\d\d$/.exec(due)?.[0] ?? ''})`;
  const lines: (Words | false | null)[] = [
    {
      zh: `TripDesk 差旅服务台${sandbox ? '（沙盒）' : ''}`,
      en: `TripDesk travel desk${sandbox ? ' (sandbox)' : ''}`,
    },
    title,
    names.length > 0 && { zh: `出行人：${names.join('、')}`, en: `For: ${names.join(', ')}` },
    owner && { zh: `负责人：${owner.name}`, en: `Owner: ${owner.name}` },
    { zh: `截止：${deadline}`, en: `Due: ${deadline}` },
  ];
  const link = origin ? [`${origin}/travel-desk`] : [];
  return [...lines.flatMap((words) => (words ? line(words[language]) : [])), ...link].join('\n');
}
