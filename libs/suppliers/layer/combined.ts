import { createHash } from 'node:crypto';
import { locate } from '#gazetteer';
import { withSignal } from '#signals';
import { queryKey, type City, type Instant, type Query, type SearchResult, type Spot } from '#travel';
import { failed, oneNotice, together } from '../answers.js';
import type { OrderItem } from '../ordering/items.js';
import type { Repricing } from '../ordering/outcomes.js';
import type { Supplier } from '../supplier.js';
import { isFresh, keep, recall, stale, type Kept, type ResultCache } from './kept-results.js';
import { faultNotice } from './line-notices.js';
import { marked, type Member } from './member.js';
import { merged } from './merge.js';
import { gapsIn, disconnected, unlistedUntil } from './search-notices.js';
import { SharedWork, unlessAborted } from './shared-work.js';
import { enquiring } from './trace.js';

/** Under the 60 seconds that an agent's tool has. */
const DEADLINE_MS = 45_000;

interface Heard {
  member: Member;
  result: SearchResult;
  /** What it answered before, when it has now failed. */
  older: Kept | null;
}

function asOne(results: SearchResult[]): SearchResult {
  return together(results, merged(results.map(({ offers }) => offers)));
}

function toAsk(members: Member[], query: Query): Member[] {
  const covering = (asked: Query): Member[] =>
    members.filter(({ supplier }) => supplier.covers?.(asked) ?? true);
  const able = covering(query);
  // A stay's spare search overlaps its main one. Put to only some, it would bring the same hotels back unmerged.
  const uneven = query.kind === 'room' && able.length < covering({ ...query, hints: undefined }).length;
  return uneven ? [] : able;
}

function sellerOf(members: Member[], { offer }: OrderItem): Member | undefined {
  return members.find(({ supplier }) => supplier.name === offer.source.supplier);
}

/** Makes one supplier of several. Keep one for the process, since it knows which searches are in flight. */
export class SupplierLayer {
  private readonly searches = new SharedWork<Omit<Heard, 'member'>>();

  constructor(private readonly setup: { cache: ResultCache; now: () => Date; deadlineMs?: number }) {}

  /**
   * `all` is in order of preference. A sandbox among them is left out when any other is real. The result takes no
   * orders: an order goes to the supplier that its offer's source names.
   */
  combine(all: Member[]): Supplier {
    const sandbox = all.length > 0 && all.every(({ supplier }) => supplier.sandbox);
    const members = all.filter(({ supplier }) => supplier.sandbox === sandbox);
    return {
      name: members.map(({ supplier }) => supplier.name).join('+'),
      sandbox,
      ordering: null,
      takesHints: members.some(({ supplier }) => supplier.takesHints),
      hasBreakers: true,
      isSlowToPrice: (item) => sellerOf(members, item)?.supplier.isSlowToPrice?.(item) ?? false,
      search: (query, signal) => this.search(members, query, signal),
      reprice: (item, signal) => this.reprice(members, item, signal),
      locate: (city, name) => this.locate(members, city, name),
      // The members outlive it, and are closed by whoever opened them.
      close: () => Promise.resolve(),
    };
  }

  private now(): Instant {
    return this.setup.now().toISOString();
  }

  private async search(members: Member[], query: Query, signal?: AbortSignal): Promise<SearchResult> {
    const able = toAsk(members, query);
    const heard = await Promise.all(able.map((member) => this.hear(member, query, signal)));
    const results = heard.map(({ result }) => result);
    const live = asOne(results);
    const older = heard.flatMap(({ member, older }) =>
      older?.result.offers.length ? stale(older, member.title, this.now()) : [],
    );
    // Older answers serve only where no live one does: a live flight does not replace a train.
    const modeOf = (offer: SearchResult['offers'][number]): string =>
      offer.kind === 'room' ? 'room' : offer.mode;
    const served = new Set(live.offers.map(modeOf));
    const standIns = older
      .map((result) => ({ ...result, offers: result.offers.filter((offer) => !served.has(modeOf(offer))) }))
      .filter(({ offers }) => offers.length > 0);
    const result = standIns.length > 0 ? asOne([...results, ...standIns]) : live;
    const suppliers = members.map(({ supplier }) => supplier);
    const opens = unlistedUntil(query, suppliers, result.offers, this.now());
    return {
      ...result,
      ...(opens && { unlistedUntil: opens }),
      notice: oneNotice([result.notice, ...gapsIn(query, suppliers, result.offers, this.now())]),
    };
  }

  private async hear(member: Member, hinted: Query, signal?: AbortSignal): Promise<Heard> {
    const query = member.supplier.takesHints ? hinted : { ...hinted, hints: undefined };
    const asked = JSON.stringify([member.account, member.supplier.name, queryKey(query)]);
    const key = `offers:${createHash('sha256').update(asked).digest('base64url')}`;
    const heard = await this.searches
      .join(key, (stop) => this.ask(member, query, key, stop), signal)
      .catch(() => ({ result: failed(faultNotice(member.title, 'abandoned'), true), older: null }));
    return { member, ...heard };
  }

  private async ask(
    member: Member,
    query: Query,
    key: string,
    stop: AbortSignal,
  ): Promise<Omit<Heard, 'member'>> {
    const { cache, deadlineMs = DEADLINE_MS } = this.setup;
    const kept = await recall(cache, key, this.now());
    if (kept && isFresh(kept, this.now())) return { result: kept.result, older: null };
    const deadline = AbortSignal.timeout(deadlineMs);
    const answer = await enquiring({ kind: 'search', query }, () =>
      withSignal([stop, deadline], (signal) => unlessAborted(member.supplier.search(query, signal), signal)),
    ).catch(() => failed(faultNotice(member.title, deadline.aborted ? 'late' : 'unreadable'), true));
    if (answer.status === 'failed') return { result: answer, older: kept };
    const result = { ...answer, offers: answer.offers.map((offer) => marked(offer, member, this.now())) };
    await keep(cache, key, { at: this.now(), result });
    return { result, older: null };
  }

  private async reprice(members: Member[], item: OrderItem, signal?: AbortSignal): Promise<Repricing> {
    const { source } = item.offer;
    const member = sellerOf(members, item);
    if (!member) return { kind: 'unconfirmed', reason: disconnected(source.supplier) };
    const answer = await enquiring({ kind: 'reprice', item }, () => member.supplier.reprice(item, signal));
    if (answer.kind !== 'priced') return answer;
    const offer = marked(answer.item.offer, member, this.now());
    delete offer.source.indicative;
    return { ...answer, item: { ...answer.item, offer } as OrderItem };
  }

  private async locate(members: Member[], city: City, name: string): Promise<Spot | null> {
    for (const { supplier } of members) {
      const spot = await supplier.locate?.(city, name).catch(() => null);
      if (spot) return spot;
    }
    return locate(city, name);
  }
}
