import type { Purpose, Quota } from '../services/service.js';

const MINUTE_MS = 60_000;
/** A vendor counts a call when it arrives, and a later one may get there quicker. */
const QUOTA_MINUTE_MS = MINUTE_MS + 2000;
const DAY_MS = 86_400_000;
const FAILURES_TO_REST = 5;
const REST_MS = 30_000;

/** What all workers must agree on about one account. Plain JSON; times are epoch milliseconds. */
export interface AccountState {
  /** When each call of the last minute was sent. */
  lastMinute: number[];
  /** The calls of the last 24 hours: the end of a minute, and how many were sent in it. */
  lastDay: [until: number, calls: number][];
  /** Set by a 429. */
  pausedUntil: number;
  /** In a row. */
  failures: number;
  /** With enough failures, nothing is sent before this. */
  restUntil: number;
}

const UNUSED: AccountState = { lastMinute: [], lastDay: [], pausedUntil: 0, failures: 0, restUntil: 0 };

export interface Accounts {
  /** Stores what `change` makes of the state, with no other update between. A new account's state is null. */
  update(account: string, change: (state: AccountState | null) => AccountState): Promise<void>;
}

export class MemoryAccounts implements Accounts {
  readonly states = new Map<string, AccountState>();

  update(account: string, change: (state: AccountState | null) => AccountState): Promise<void> {
    this.states.set(account, change(this.states.get(account) ?? null));
    return Promise.resolve();
  }
}

/** Why a call may not be sent yet. `kept`: only the calls that are kept for booking are left. */
export interface Hold {
  cause: 'minute' | 'day' | 'kept' | 'paused' | 'resting';
  until: number;
}

/** Both windows slide, so they hold wherever the vendor's own minute and day begin. */
function current(stored: AccountState | null, now: number): AccountState {
  const state = stored ?? UNUSED;
  return {
    ...state,
    lastMinute: state.lastMinute.filter((sent) => sent + QUOTA_MINUTE_MS > now),
    lastDay: state.lastDay.filter(([until]) => until + DAY_MS > now),
  };
}

function callsInDay({ lastDay }: AccountState): number {
  return lastDay.reduce((sum, [, calls]) => sum + calls, 0);
}

function holdOn(state: AccountState, quota: Quota | null, purpose: Purpose, now: number): Hold | null {
  if (state.failures >= FAILURES_TO_REST && state.restUntil > now)
    return { cause: 'resting', until: state.restUntil };
  const used = callsInDay(state);
  const allowed = quota ? quota.perDay - (purpose === 'search' ? quota.keptForBooking : 0) : Infinity;
  if (quota && used >= allowed) {
    let left = used;
    const [freed = now] = state.lastDay.find(([, calls]) => (left -= calls) < allowed) ?? [];
    return { cause: used < quota.perDay ? 'kept' : 'day', until: freed + DAY_MS };
  }
  if (state.pausedUntil > now) return { cause: 'paused', until: state.pausedUntil };
  if (!quota || state.lastMinute.length < quota.perMinute) return null;
  return { cause: 'minute', until: (state.lastMinute.at(-quota.perMinute) ?? now) + QUOTA_MINUTE_MS };
}

export interface Admission {
  state: AccountState;
  hold: Hold | null;
  /** It is the one call that finds out whether a resting service is back. */
  trial: boolean;
}

/** Counts a call, or says why it must wait. A trial keeps all others out until it ends or `deadlineMs` passes. */
export function admit(
  stored: AccountState | null,
  { quota, purpose, deadlineMs }: { quota: Quota | null; purpose: Purpose; deadlineMs: number },
  now: number,
): Admission {
  const state = current(stored, now);
  const hold = holdOn(state, quota, purpose, now);
  if (hold) return { state, hold, trial: false };
  const until = Math.ceil(now / MINUTE_MS) * MINUTE_MS;
  const [, calls = 0] = state.lastDay.find(([each]) => each === until) ?? [];
  const trial = state.failures >= FAILURES_TO_REST;
  return {
    state: {
      ...state,
      lastMinute: quota ? [...state.lastMinute, now] : [],
      lastDay: [...state.lastDay.filter(([each]) => each !== until), [until, calls + 1]],
      restUntil: trial ? now + deadlineMs : state.restUntil,
    },
    hold,
    trial,
  };
}

/** `abandoned`: the caller left first, which says nothing of the service. */
export type Ending = 'answered' | 'failed' | 'abandoned' | { pauseMs: number };

export function settle(
  stored: AccountState | null,
  ending: Ending,
  trial: boolean,
  now: number,
): AccountState {
  const state = current(stored, now);
  if (ending === 'abandoned') return trial ? { ...state, restUntil: now } : state;
  if (ending === 'failed') return { ...state, failures: state.failures + 1, restUntil: now + REST_MS };
  const pausedUntil = Math.max(state.pausedUntil, ending === 'answered' ? 0 : now + ending.pauseMs);
  return { ...state, pausedUntil, failures: 0, restUntil: 0 };
}

/** What an admin sees of an account. The counts that are left are null when it has no quota. */
export interface Allowance {
  /** In the last 24 hours. */
  used: number;
  leftThisMinute: number | null;
  leftToday: number | null;
  leftForSearches: number | null;
  /** Why a search would not be sent now. */
  hold: Hold | null;
}

export function allowanceOf(stored: AccountState | null, quota: Quota | null, at: Date): Allowance {
  const state = current(stored, at.getTime());
  const used = callsInDay(state);
  return {
    used,
    leftThisMinute: quota && Math.max(0, quota.perMinute - state.lastMinute.length),
    leftToday: quota && Math.max(0, quota.perDay - used),
    leftForSearches: quota && Math.max(0, quota.perDay - quota.keptForBooking - used),
    hold: holdOn(state, quota, 'search', at.getTime()),
  };
}
