import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { z } from 'zod';
import { locate } from '#gazetteer';
import { withSignal } from '#signals';
import { dateOf, nightsBetween, offerSchema, type Offer, type Query, type SearchResult } from '#travel';
import { answered, failed } from '../answers.js';
import type { Supplier } from '../supplier.js';
import { sandboxOrdering, type CallTool } from './ordering.js';

export const SANDBOX = { name: 'sandbox', sandbox: true } as const;
const DEADLINE_MS = 15_000;

const refusalSchema = z.object({
  isError: z.literal(true),
  content: z.array(z.object({ text: z.string().default('') })),
  _meta: z.object({ retryable: z.boolean().optional() }).optional(),
});
const listingSchema = z.object({ structuredContent: z.object({ offers: z.array(z.unknown()) }) });

/** Compiled, because a search brings hundreds. */
const rowSchema = z.compile(offerSchema);

function toolCall(query: Query): [name: string, input: object] {
  if (query.kind === 'room') {
    const { city, checkIn, checkOut } = query;
    return ['search_rooms', { city: city.id, checkIn, checkOut }];
  }
  const { from, to, date, mode } = query;
  return ['search_transport', { from: from.id, to: to.id, date, ...(mode && { mode }) }];
}

function fits(offer: Offer, query: Query): boolean {
  if (offer.kind === 'room') {
    return (
      query.kind === 'room' &&
      offer.hotel.cityId === query.city.id &&
      offer.nights.every(({ price }) => price.minor > 0) &&
      offer.nights.map(({ date }) => date).join() === nightsBetween(query.checkIn, query.checkOut).join()
    );
  }
  return (
    query.kind === 'transport' &&
    offer.from.cityId === query.from.id &&
    offer.to.cityId === query.to.id &&
    offer.mode === (query.mode ?? offer.mode) &&
    offer.price.minor > 0 &&
    dateOf(offer.depart) === query.date &&
    Date.parse(offer.arrive) > Date.parse(offer.depart)
  );
}

function readAnswer(answer: unknown, query: Query): SearchResult {
  const refusal = refusalSchema.safeParse(answer).data;
  if (refusal) {
    const reason = (refusal.content[0]?.text ?? '').slice(0, 200);
    return failed(
      { zh: `沙盒拒绝了这次查询：${reason}`, en: `The sandbox refused the search: ${reason}` },
      refusal._meta?.retryable ?? false,
    );
  }
  const rows = listingSchema.safeParse(answer).data?.structuredContent.offers;
  const offers = (rows ?? []).flatMap((row) => {
    const offer = rowSchema.safeParse(row).data;
    // Whatever the server claims, nothing from it may pass for a real offer.
    return offer && fits(offer, query)
      ? { ...offer, source: { ...offer.source, supplier: SANDBOX.name, sandbox: true } }
      : [];
  });
  if (rows?.length === offers.length) return answered(offers, null);
  if (!rows || offers.length === 0) {
    return failed({ zh: '无法读取沙盒返回的结果。', en: "The sandbox's answer could not be read." }, false);
  }
  const unread = rows.length - offers.length;
  return answered(offers, {
    zh: `沙盒返回的 ${rows.length} 条报价中有 ${unread} 条无法读取，已略过。`,
    en: `${unread} of the sandbox's ${rows.length} offers could not be read and ${unread === 1 ? 'was' : 'were'} set aside.`,
  });
}

/** The sandbox supplier at the other end of an MCP transport. Rejects when nothing answers there. */
export async function connectSandbox(transport: Transport): Promise<Supplier> {
  // Loaded here, so that a command that reads only an inventory does not pay for the SDK.
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const client = new Client({ name: 'tripdesk', version: '1' });
  await client.connect(transport, { timeout: DEADLINE_MS });
  // The SDK never removes its abort listener, so it gets a signal of its own rather than the run's.
  const call: CallTool = (name, input, signal) =>
    withSignal([signal], (own) =>
      client.callTool({ name, arguments: { ...input } }, undefined, { signal: own, timeout: DEADLINE_MS }),
    );
  return {
    ...SANDBOX,
    ...sandboxOrdering(call),
    search: (query, signal) =>
      call(...toolCall(query), signal).then(
        (answer) => readAnswer(answer, query),
        () =>
          failed(
            { zh: '沙盒没有响应，请稍后再试。', en: 'The sandbox did not answer. Try again shortly.' },
            true,
          ),
      ),
    locate: (city, name) => Promise.resolve(locate(city, name)),
    close: () => client.close(),
  };
}
