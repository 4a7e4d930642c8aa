import type { z } from 'zod';
import { problemSchema } from '#contracts';
import { LOCALES } from '#travel';
import { currentLanguage } from './language.js';
import { words } from './words.js';

const TIMEOUT_MS = 30_000;

/** `message` is fit to show, in the reader's language. `status` is null when no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number | null,
    readonly code: string,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

async function request<T>(method: string, path: string, schema: z.ZodType<T>, body?: unknown): Promise<T> {
  const language = currentLanguage();
  const isUpload = body instanceof FormData;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      'Accept-Language': LOCALES[language],
      ...(body !== undefined && !isUpload && { 'Content-Type': 'application/json' }),
    },
    body: isUpload ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(words.unreachable[language], null, 'unreachable');
  });
  const { ok, status } = response;
  // An empty body, or a proxy's page, is no JSON: the schemas below decide whether that matters.
  const json: unknown = await response.json().catch(() => undefined);
  if (!ok) {
    const problem = problemSchema.safeParse(json).data;
    const detail = problem?.detail ?? words.unexpectedStatus(status)[language];
    throw new ApiError(detail, status, problem?.code ?? 'unexpected');
  }
  const answer = schema.safeParse(json);
  if (answer.success) return answer.data;
  console.error(`${method} ${path}`, answer.error);
  throw new ApiError(words.unreadable[language], status, 'unreadable');
}

/** Paths are under `/api/v1`. Each answer passes its schema; give `z.unknown()` for one that is not used. */
export const api = {
  get: <T>(path: string, schema: z.ZodType<T>) => request('GET', path, schema),
  post: <T>(path: string, schema: z.ZodType<T>, body: unknown = {}) => request('POST', path, schema, body),
  put: <T>(path: string, schema: z.ZodType<T>, body: unknown) => request('PUT', path, schema, body),
  patch: <T>(path: string, schema: z.ZodType<T>, body: unknown) => request('PATCH', path, schema, body),
  delete: <T>(path: string, schema: z.ZodType<T>) => request('DELETE', path, schema),
};
