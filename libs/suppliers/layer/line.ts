import { setTimeout } from 'node:timers/promises';
import { withSignal } from '#signals';
import type { Instant } from '#travel';
import { NotSent, type Line, type Purpose, type Quota, type Service } from '../services/service.js';
import { admit, MemoryAccounts, settle, type Accounts, type Admission, type Ending } from './account.js';
import type { CallLog } from './calls.js';
import {
  askingOf,
  exchange,
  isListening,
  NoAnswer,
  responseOf,
  type Asking,
  type Reply,
} from './exchange.js';
import { faultNotice, heldNotice, type Fault } from './line-notices.js';
import { maskBody, maskHeaders, maskUrl, privateValues, withoutSecrets } from './masking.js';
import { currentTrace } from './trace.js';

export interface LineLimits {
  /** For one call, from sending it to the end of its answer. */
  deadlineMs: Record<Purpose, number>;
  /** How long a call may wait for the minute's quota, or after a 429, before it is refused instead. */
  patienceMs: Record<Purpose, number>;
  answerBytes: number;
}

const LIMITS: LineLimits = {
  // An airline may take 120 seconds over an order.
  deadlineMs: { search: 30_000, booking: 135_000 },
  patienceMs: { search: 10_000, booking: 125_000 },
  answerBytes: 32 * 2 ** 20,
};
const PAUSE_MS = { unstated: 60_000, least: 1000, most: 3_600_000 };

export interface LineSetup<Options> {
  service: Pick<Service, 'name' | 'title' | 'quota'>;
  address: string;
  key: string | null;
  options: Options;
  /** Lines with the same account share a quota and a breaker. The service's name by default. */
  account?: string;
  /** In place of the service's own. */
  quota?: Quota | null;
  /** This line's own memory by default. */
  accounts?: Accounts;
  log?: CallLog;
  now?: () => Date;
  /** Rejects when the signal aborts. A test moves its clock instead. */
  sleep?: (ms: number, signal: AbortSignal) => Promise<void>;
  limits?: Partial<LineLimits>;
}

/** `Retry-After` is seconds or a date, and so is the `ratelimit-reset` that some send instead. */
function pauseAfter({ headers }: Reply, now: number): number {
  const stated = headers.get('retry-after') ?? headers.get('ratelimit-reset') ?? '';
  const ms = /^\d+(\.\d+)?$/.test(stated) ? Number(stated) * 1000 : Date.parse(stated) - now;
  return Number.isNaN(ms) ? PAUSE_MS.unstated : Math.min(Math.max(ms, PAUSE_MS.least), PAUSE_MS.most);
}

function endingOf(outcome: Reply | Fault, now: number): Ending {
  if (typeof outcome === 'string') return outcome === 'abandoned' ? outcome : 'failed';
  if (outcome.status === 429) return { pauseMs: pauseAfter(outcome, now) };
  return outcome.status >= 500 ? 'failed' : 'answered';
}

/** Its `fetch` resolves with any HTTP status, and rejects only with `NotSent` or `NoAnswer`. */
export function openLine<Options>(setup: LineSetup<Options>): Line<Options> {
  const { service, key, options, log, account = service.name, quota = service.quota } = setup;
  const { accounts = new MemoryAccounts(), now = (): Date => new Date() } = setup;
  const {
    sleep = (ms: number, signal?: AbortSignal): Promise<void> => setTimeout(ms, undefined, { signal }),
  } = setup;
  const limits = { ...LIMITS, ...setup.limits };
  const address = setup.address.replace(/\/+$/, '');
  const instant = (): Instant => now().toISOString();

  /** Resolves, once the call is counted, to whether it is the breaker's trial. */
  async function turn(purpose: Purpose, signal: AbortSignal): Promise<boolean> {
    const call = { quota, purpose, deadlineMs: limits.deadlineMs[purpose] };
    for (let patience = limits.patienceMs[purpose]; !signal.aborted;) {
      let admission = undefined as Admission | undefined;
      await accounts.update(account, (state) => (admission = admit(state, call, now().getTime())).state);
      if (!admission?.hold) return admission?.trial ?? false;
      const { hold } = admission;
      const refusal = new NotSent(heldNotice(service.title, hold, now().getTime()));
      const waitMs = Math.max(1, hold.until - now().getTime());
      patience -= waitMs;
      if (patience < 0 || hold.cause === 'resting') throw refusal;
      await sleep(waitMs, signal).catch(() => Promise.reject(refusal));
    }
    throw new NotSent(faultNotice(service.title, 'abandoned'));
  }

  async function send(asking: Asking, purpose: Purpose, signal: AbortSignal): Promise<Reply> {
    if (new URL(asking.url).origin !== new URL(address).origin)
      throw new NotSent(faultNotice(service.title, 'elsewhere'));
    const trial = await turn(purpose, signal).catch((error: unknown) => {
      throw error instanceof NotSent ? error : new NotSent(faultNotice(service.title, 'uncounted'));
    });
    const deadline = AbortSignal.timeout(limits.deadlineMs[purpose]);
    const outcome = await withSignal([signal, deadline], (until) =>
      exchange(asking, limits.answerBytes, until),
    ).catch((): Fault => (deadline.aborted ? 'late' : signal.aborted ? 'abandoned' : 'unreachable'));
    const ended = now().getTime();
    // The answer may be an order's, so it is not lost over the breaker's bookkeeping.
    await accounts
      .update(account, (state) => settle(state, endingOf(outcome, ended), trial, ended))
      .catch(() => null);
    if (typeof outcome === 'string') throw new NoAnswer(faultNotice(service.title, outcome));
    // An adapter quotes errors in its notices, and some services repeat the key in theirs.
    return { ...outcome, body: withoutSecrets(outcome.body, [key]) };
  }

  async function logged(asking: Asking, purpose: Purpose, signal: AbortSignal): Promise<Reply> {
    const [at, started] = [instant(), performance.now()];
    const outcome = await send(asking, purpose, signal).catch((error: unknown) => {
      if (error instanceof NotSent || error instanceof NoAnswer) return error;
      throw error;
    });
    const secrets = [key, ...privateValues(asking.body)];
    const masked = ({
      headers,
      body,
    }: Asking | Reply): { headers: Record<string, string>; body: string } => ({
      headers: maskHeaders(headers, key),
      body: maskBody(body, secrets),
    });
    await log
      ?.record({
        ...{ account, service: service.name, ...currentTrace(), purpose, at },
        durationMs: Math.round(performance.now() - started),
        sent: !(outcome instanceof NotSent),
        request: { method: asking.method, url: maskUrl(asking.url, key), ...masked(asking) },
        response: outcome instanceof Error ? null : { status: outcome.status, ...masked(outcome) },
        fault: outcome instanceof Error ? outcome.notice : null,
      })
      .catch(() => null);
    if (outcome instanceof Error) throw outcome;
    return outcome;
  }

  function requestOf(...asked: Parameters<typeof fetch>): Request {
    try {
      return new Request(...asked);
    } catch {
      // The error would quote the header that it could not send, which may be the key.
      throw new NotSent(faultNotice(service.title, 'unsendable'));
    }
  }

  return {
    ...{ address, key, options, now: instant },
    fetchFor: (purpose) => async (input, init) => {
      const request = requestOf(input, init);
      const asking = await askingOf(request);
      if (isListening(asking)) return new Response(null, { status: 405 });
      // A request's own signal stops following the caller's once the request is collected.
      const signal = init?.signal ?? (input instanceof Request ? input : request).signal;
      return responseOf(await logged(asking, purpose, signal));
    },
  };
}
