import { z } from 'zod';
import { findCity } from '#gazetteer';
import { addDays, dateOf, type Words } from '#travel';
import { answered } from '../../answers.js';
import { failureOf, type Failure } from '../failures.js';
import { searchResultOf } from '../rows.js';
import type { Answer, Line, Service } from '../service.js';
import { repriceRoom } from './reprice.js';
import { findHotels } from './search.js';
import { ROLLINGGO, TITLE } from './wire.js';

async function test(line: Line, signal: AbortSignal): Promise<Answer<Words>> {
  const city = findCity('上海');
  if (!city) throw new Error('The gazetteer has no Shanghai');
  const checkIn = addDays(dateOf(line.now()), 7);
  const answer = await findHotels(
    line,
    { kind: 'room', city, checkIn, checkOut: addDays(checkIn, 1) },
    signal,
  );
  if (answer.status === 'failed') return answer;
  const found = answer.status === 'empty' ? 0 : answer.value.length;
  const value = { zh: `查到上海的 ${found} 家酒店。`, en: `Found ${found} hotels in Shanghai.` };
  return { status: 'ok', value };
}

export const rollinggo: Service = {
  name: ROLLINGGO.name,
  title: TITLE,
  about: {
    zh: '查询国内外酒店的位置和起价，不能下单。道旅称 API 密钥免费、不限次数。',
    en: 'Hotels at home and abroad, with their positions and lowest prices; it takes no orders. RollingGo says that an API key is free and has no quota.',
  },
  address: 'https://mcp.rollinggo.cn/mcp',
  key: 'company',
  options: z.object({}),
  quota: null,
  open(line) {
    const failure = (error: unknown): Failure => failureOf(TITLE, line, error);
    return {
      test: (signal) => test(line, signal).catch(failure),
      supplier: {
        ...ROLLINGGO,
        ordering: null,
        takesHints: true,
        covers: ({ kind }) => kind === 'room',
        search: async (query, signal) =>
          query.kind === 'room'
            ? searchResultOf(await findHotels(line, query, signal).catch(failure))
            : answered([], null),
        reprice: (item, signal) =>
          repriceRoom(line, item, signal).catch((error: unknown) => ({
            kind: 'unconfirmed',
            reason: failure(error).notice,
          })),
      },
    };
  },
};
