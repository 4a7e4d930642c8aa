import { setMaxListeners } from 'node:events';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { orderTravellerSchema } from '#suppliers';
import { instantSchema, moneySchema, type Instant } from '#travel';
import type { Book, Pages } from './book/book.js';
import type { Operation } from './book/records.js';
import { cancelOrder, quoteCancellation } from './orders/cancelling.js';
import { changeOrder, quoteChange } from './orders/changing.js';
import { capabilitiesIn, oncePerKey } from './orders/entries.js';
import { throughFaults } from './orders/faults.js';
import { listOrders, lookUpOrder } from './orders/finding.js';
import { wantedSchema as item, type Wanted } from './orders/market.js';
import { placeOrder, reprice } from './orders/placing.js';
import { toolResult } from './tool-result.js';

const key = z
  .string()
  .min(1)
  .max(200)
  .describe("The caller's name for this request; its first answer is final");
const orderId = z.string().max(40);
const READS = { readOnlyHint: true, openWorldHint: false };
const WRITES = { readOnlyHint: false, openWorldHint: false };

export function registerOrderTools(server: McpServer, book: Book, clock: () => Instant): void {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  server.server.onclose = () => closing.abort();

  const answer = (
    operation: Operation,
    wanted: Wanted | undefined,
    act: () => Promise<unknown>,
  ): Promise<CallToolResult> =>
    throughFaults(book, { operation, offerId: wanted?.offerId, closing: closing.signal }, act).then(
      toolResult,
    );

  const answerOnce = (
    operation: Operation,
    request: { key: string; item?: Wanted },
    act: (pages: Pages) => Promise<object>,
  ): Promise<CallToolResult> =>
    answer(operation, request.item, () =>
      book.write((pages) => oncePerKey(pages, operation, request, () => act(pages))),
    );

  server.registerTool(
    'capabilities',
    { description: 'What can be done with an order, and who takes payment.', annotations: READS },
    () => capabilitiesIn(book.pages).then(toolResult),
  );
  server.registerTool(
    'reprice',
    {
      description: "One item's price and cancellation terms now.",
      inputSchema: { item },
      annotations: READS,
    },
    (asked) => answer('reprice', asked.item, () => reprice(book.pages, asked.item, clock())),
  );
  server.registerTool(
    'place_order',
    {
      description: 'Buys one item at exactly this price.',
      inputSchema: {
        key,
        item,
        price: moneySchema,
        travellers: z.array(orderTravellerSchema).min(1).max(99),
      },
      annotations: WRITES,
    },
    // The travellers stay out of what is kept with the key, because they hold document numbers.
    ({ travellers, ...request }) =>
      answerOnce('order', request, (pages) => placeOrder(pages, { ...request, travellers }, clock())),
  );
  server.registerTool(
    'look_up_order',
    {
      description: 'An order as it is now, by its number or else its key.',
      inputSchema: { orderId: orderId.optional(), key: key.optional() },
      annotations: READS,
    },
    (by) => answer('lookUp', undefined, () => lookUpOrder(book.pages, by, clock())),
  );
  server.registerTool(
    'quote_cancellation',
    { description: 'The fee and refund for cancelling now.', inputSchema: { orderId }, annotations: READS },
    (asked) =>
      answer('quoteCancellation', undefined, () => quoteCancellation(book.pages, asked.orderId, clock())),
  );
  server.registerTool(
    'cancel_order',
    {
      description: 'Cancels at exactly this fee and refund.',
      inputSchema: { key, orderId, fee: moneySchema, refund: moneySchema },
      annotations: WRITES,
    },
    (request) => answerOnce('cancel', request, (pages) => cancelOrder(pages, request, clock())),
  );
  server.registerTool(
    'quote_change',
    {
      description: 'The price and fee for another train or flight, or for other nights.',
      inputSchema: { orderId, item },
      annotations: READS,
    },
    (asked) => answer('quoteChange', asked.item, () => quoteChange(book.pages, asked, clock())),
  );
  server.registerTool(
    'change_order',
    {
      description: 'Changes at exactly this price and amount due.',
      inputSchema: { key, orderId, item, price: moneySchema, due: moneySchema },
      annotations: WRITES,
    },
    (request) => answerOnce('change', request, (pages) => changeOrder(pages, request, clock())),
  );
  server.registerTool(
    'list_orders',
    {
      description: "A page of the orders placed or altered since a time. Pass a page's `next` as `after`.",
      inputSchema: { since: instantSchema.optional(), after: orderId.optional() },
      annotations: READS,
    },
    (asked) => answer('listOrders', undefined, () => listOrders(book.pages, asked, clock())),
  );
}
