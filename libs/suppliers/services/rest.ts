import { z } from 'zod';
import type { Words } from '#travel';
import { BadStatus, failureOf } from './failures.js';
import type { Answer, Line, Purpose } from './service.js';

/** A number, which may come as a string. An empty string is no zero. */
export const figureSchema = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+(?:\.\d+)?$/)
    .transform(Number),
]);

interface Get {
  path: string;
  query: Record<string, string>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  purpose?: Purpose;
}

export async function getJson(
  line: Line,
  { path, query, headers, signal, purpose = 'search' }: Get,
): Promise<unknown> {
  const url = `${line.address}${path}?${new URLSearchParams(query).toString()}`;
  const response = await line.fetchFor(purpose)(url, { headers, signal });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw new BadStatus(response.status);
}

/** Makes an ability that may throw into one whose failure is an answer. */
export function answering<Question extends unknown[], Value>(
  title: Words,
  line: Line,
  ask: (...question: Question) => Promise<Answer<Value>>,
): (...question: Question) => Promise<Answer<Value>> {
  return (...question) => ask(...question).catch((error: unknown) => failureOf(title, line, error));
}

/** The answer to a Test, from a real question that must find something. */
export function proven<Value>(
  { zh, en }: Words,
  answer: Answer<Value>,
  found: (value: Value) => Words,
): Answer<Words> {
  if (answer.status === 'failed') return answer;
  if (answer.status !== 'empty') return { status: 'ok', value: found(answer.value) };
  const notice = {
    zh: `${zh}有答复，但没有内容，请检查地址。`,
    en: `${en} answered with nothing. Check the address.`,
  };
  return { status: 'failed', retryable: false, notice };
}
