import { createHash } from 'node:crypto';
import { z } from 'zod';
import { combine as runEngine, engineInput } from '#planner';
import { Refusal } from '#runtime';
import { tool } from '../../errand.js';
import { candidatesOf } from '../facts.js';
import { COMBINATION, PINS } from '../results.js';
import { pinsToSettle, requireScores, worksheetOf, type Worksheet } from '../worksheet.js';

function offersLastMs({ searches }: Worksheet, now: string): number {
  const expiries = Object.values(searches).flatMap(({ expiresAt }) =>
    expiresAt ? [Date.parse(expiresAt)] : [],
  );
  return expiries.length > 0 ? Math.min(...expiries) - Date.parse(now) : 0;
}

export const combine = tool({
  ...COMBINATION,
  description:
    'Works out exactly the best, cheapest, fastest and preferred combination of the scored offers.',
  input: z.object({}),
  show: ({ picks }) => ({ anythingFits: picks !== null }),
  async run(_, use) {
    const sheet = worksheetOf(use.state);
    requireScores(sheet, use.context);
    if (pinsToSettle(sheet, use.context)) throw new Refusal(`Call ${PINS.name} first.`);
    const candidates = await candidatesOf(use);
    const key = `picks:${createHash('sha256').update(engineInput(candidates, sheet.drops)).digest('hex')}`;
    const cached = COMBINATION.output.safeParse(JSON.parse((await use.cache.get(key)) ?? 'null'));
    if (cached.success) return cached.data;
    const combination = { picks: runEngine(candidates, sheet.drops) };
    const ttlMs = offersLastMs(sheet, use.context.clock());
    if (ttlMs > 0) await use.cache.set(key, JSON.stringify(combination), ttlMs);
    return combination;
  },
});
