import { z } from 'zod';
import type { Words } from '#travel';
import { Refusal } from '../failures.js';
import { withMcp } from '../mcp.js';
import type { Line, Purpose } from '../service.js';

export const ROLLINGGO = { name: 'rollinggo', sandbox: false } as const;
export const TITLE: Words = { zh: '道旅', en: 'RollingGo' };

export const numberSchema = z
  .union([z.number(), z.string().min(1)])
  .transform(Number)
  .pipe(z.number());
export const amountSchema = numberSchema.pipe(z.number().positive().max(1e9));

const refusalSchema = z.object({
  success: z.literal(false),
  errorMessage: z.string().nullish(),
  message: z.string().nullish(),
});

export async function callTool(
  line: Line,
  tool: string,
  input: Record<string, unknown>,
  calling: { purpose: Purpose; signal?: AbortSignal },
): Promise<unknown> {
  const { text } = await withMcp(line, calling, (session) => session.call(tool, input));
  const answer: unknown = JSON.parse(text);
  const refusal = refusalSchema.safeParse(answer).data;
  if (refusal) throw new Refusal(refusal.errorMessage ?? refusal.message ?? '—');
  return answer;
}
