import { clockOf, dateOf, inZone, type Instant, type Offer, type TransportQuery, type Words } from '#travel';
import { BEIJING } from '../mainland.js';
import type { Rows } from '../rows.js';

/** What one search read. */
export interface Listing extends Rows<Offer> {
  /** How it was narrowed, if it was. */
  narrowed: Words | null;
  /** Set when pages were left unread. */
  more: Words | null;
}

export interface Window {
  departureTime: string;
  arrivalTime?: string;
}

/** The hours to ask for; null when the whole day will do. */
export function windowOf({ date, hints = {} }: TransportQuery, now: Instant): Window | null {
  const { departAfter, departBefore, arriveBy } = hints;
  const local = inZone(now, BEIJING);
  const present = dateOf(local) === date ? clockOf(local) : undefined;
  const from = [departAfter, present].filter(Boolean).sort().at(-1) ?? '00:00';
  const until = [departBefore, arriveBy].filter(Boolean).sort().at(0) ?? '23:59';
  const departureTime = `${from}-${until}`;
  if (from >= until || departureTime === '00:00-23:59') return null;
  return { departureTime, ...(arriveBy && { arrivalTime: `${from}-${arriveBy}` }) };
}

export function narrowedTo(window: Window | null): Words | null {
  const hours = window?.departureTime.replace('-', '–');
  return hours
    ? { zh: `途牛只查了 ${hours} 出发的班次。`, en: `Tuniu was asked only for departures at ${hours}.` }
    : null;
}

export function morePages({ zh, en }: Words, read: number, pages: number): Words | null {
  if (read >= pages) return null;
  return {
    zh: `途牛的调用额度有限，${pages} 页${zh}只读取了 ${read} 页；说明出发时段可以查到其余的。`,
    en: `Tuniu allows few calls, so only ${read} of its ${pages} pages of ${en} ${read === 1 ? 'was' : 'were'} read. Give a time of day to see the others.`,
  };
}

interface Page {
  data: unknown[];
}

/** The rows of a first page and, if it can be had, of one more. Losing that one is no reason to lose the first. */
export async function withNextPage(
  first: Page,
  next: (() => Promise<Page>) | null,
): Promise<{ rows: unknown[]; read: number }> {
  const second = await next?.().catch(() => null);
  return { rows: [...first.data, ...(second?.data ?? [])], read: second ? 2 : 1 };
}
