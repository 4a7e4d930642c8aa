import type { z } from 'zod';
import { problemSchema } from '#contracts';
import { LOCALES } from '#travel';
import { currentLanguage } from './language.js';
import { words } from './words.js';

const TIMEOUT_MS = 30_000;
/** For a file, either way. The server finishes an import whether or not anyone still waits for its answer. */
const FILE_TIMEOUT_MS = 600_000;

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

// An empty body, or a proxy's page, is no JSON: a schema decides whether that matters.
const jsonOf = (response: Response): Promise<unknown> => response.json().catch(() => undefined);

async function send(method: string, path: string, body?: unknown, timeoutMs = TIMEOUT_MS): Promise<Response> {
  const language = currentLanguage();
  const isUpload = body instanceof FormData;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      'Accept-Language': LOCALES[language],
      ...(body !== undefined && !isUpload && { 'Content-Type': 'application/json' }),
    },
    body: isUpload ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isUpload ? FILE_TIMEOUT_MS : timeoutMs),
  }).catch(() => {
    throw new ApiError(words.unreachable[language], null, 'unreachable');
  });
  const { ok, status } = response;
  if (ok) return response;
  const problem = problemSchema.safeParse(await jsonOf(response)).data;
  const detail = problem?.detail ?? words.unexpectedStatus(status)[language];
  throw new ApiError(detail, status, problem?.code ?? 'unexpected');
}

async function request<T>(method: string, path: string, schema: z.ZodType<T>, body?: unknown): Promise<T> {
  const response = await send(method, path, body);
  const answer = schema.safeParse(await jsonOf(response));
  if (answer.success) return answer.data;
  console.error(`${method} ${path}`, answer.error);
  throw new ApiError(words.unreadable[currentLanguage()], response.status, 'unreadable');
}

async function file(path: string): Promise<File> {
  const response = await send('GET', path, undefined, FILE_TIMEOUT_MS);
  const name = /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? 'download';
  const blob = await response.blob();
  return new File([blob], name, { type: blob.type });
}

/** Paths are under `/api/v1`. Each answer passes its schema; give `z.unknown()` for one that is not used. */
export const api = {
  get: <T>(path: string, schema: z.ZodType<T>) => request('GET', path, schema),
  file,
  post: <T>(path: string, schema: z.ZodType<T>, body: unknown = {}) => request('POST', path, schema, body),
  put: <T>(path: string, schema: z.ZodType<T>, body: unknown) => request('PUT', path, schema, body),
  patch: <T>(path: string, schema: z.ZodType<T>, body: unknown) => request('PATCH', path, schema, body),
  delete: <T>(path: string, schema: z.ZodType<T>) => request('DELETE', path, schema),
};

/** The server neither did nor refused it for certain: the request may have taken effect, and may work if repeated. */
export function isUnanswered(error: Error): boolean {
  return error instanceof ApiError && (error.status === null || error.status >= 500);
}
