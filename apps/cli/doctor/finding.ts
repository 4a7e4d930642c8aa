export interface Finding {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  /** What to do about it; null when all is well. */
  fix: string | null;
}

export function fine(detail: string): Finding {
  return { status: 'ok', detail, fix: null };
}

export function failed(detail: string, fix: string): Finding {
  return { status: 'failed', detail, fix };
}

/** How long a store or the supplier gets to answer. */
export const ANSWER_LIMIT_MS = 10_000;

/** An address without its user, password or query. */
export function shownAddress(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname.replace(/\/$/, '')}`;
}
