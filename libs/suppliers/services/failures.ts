import type { Words } from '#travel';
import { NotSent, type Answer, type Line } from './service.js';

const LONGEST_QUOTE = 200;

export type Failure = Extract<Answer<never>, { status: 'failed' }>;

/** The service answered with a status outside 2xx. */
export class BadStatus extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

/** The service understood the call and said no. The message is its own, so it is only data. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly retryable = false,
  ) {
    super(message);
  }
}

/** The answer is not in the documented form. */
export class Unreadable extends Error {}

function failure(retryable: boolean, zh: string, en: string): Failure {
  return { status: 'failed', retryable, notice: { zh, en } };
}

function statusFailure({ zh, en }: Words, status: number): Failure {
  if (status === 401 || status === 403) {
    return failure(
      false,
      `${zh}不接受这个密钥（HTTP ${status}），请检查密钥。`,
      `${en} did not accept the key (HTTP ${status}). Check the key.`,
    );
  }
  if (status === 429) {
    return failure(
      true,
      `${zh}的调用次数已达上限，请稍后再试。`,
      `${en} has had too many calls. Try again later.`,
    );
  }
  if (status >= 500 || status === 408) {
    return failure(
      true,
      `${zh}出现故障（HTTP ${status}），请稍后再试。`,
      `${en} has a fault (HTTP ${status}). Try again shortly.`,
    );
  }
  return failure(
    false,
    `${zh}拒绝了请求（HTTP ${status}），请管理员检查地址。`,
    `${en} rejected the request (HTTP ${status}). An admin should check the address.`,
  );
}

/** A service's own words, fit for a notice: one short line, without the key or a long number such as an ID. */
export function quoted(text: string, { key }: Pick<Line, 'key'>): string {
  return (key ? text.replaceAll(key, '***') : text)
    .slice(0, LONGEST_QUOTE * 2)
    .replace(/\d{11,}[xX]?|\b[A-Z]{1,2}\d{7,8}\b/g, '***')
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_QUOTE);
}

/** Words whatever a call to the service named `title` threw. */
export function failureOf(title: Words, line: Pick<Line, 'key'>, error: unknown): Failure {
  const { zh, en } = title;
  if (error instanceof NotSent) return { status: 'failed', retryable: true, notice: error.notice };
  if (error instanceof BadStatus) return statusFailure(title, error.status);
  if (error instanceof Refusal) {
    const reason = quoted(error.message, line);
    return failure(error.retryable, `${zh}拒绝了请求：${reason}`, `${en} refused: ${reason}`);
  }
  // By name, since a body's JSON may be parsed in another realm.
  const name = (error as Partial<Error> | null)?.name ?? '';
  if (error instanceof Unreadable || /^(?:SyntaxError|\$?ZodError)$/.test(name)) {
    return failure(
      false,
      `无法读取${zh}的答复，请管理员检查地址和调用记录。`,
      `The answer from ${en} could not be read. An admin should check the address and the call log.`,
    );
  }
  return failure(true, `${zh}没有响应，请稍后再试。`, `${en} did not answer. Try again shortly.`);
}
