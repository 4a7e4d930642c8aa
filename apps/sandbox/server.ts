import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { cityById, findCity } from '#gazetteer';
import { quotedBy, SANDBOX, stayRefusal } from '#suppliers';
import { localDateSchema, modeSchema, moneySchema, roomOfferSchema, transportOfferSchema } from '#travel';
import type { City, Instant, Offer } from '#travel';
import type { Book } from './book/book.js';
import { registerOrderTools } from './order-tools.js';
import { afterTrading } from './orders/market.js';
import { roomOffers } from './room-offers.js';
import { toolResult } from './tool-result.js';
import { transportOffers } from './transport-offers.js';

const cityField = z
  .string()
  .max(80)
  .describe('A city id such as cn-shanghai, or its name in Chinese or English');
const price = moneySchema.in;
const source = transportOfferSchema.shape.source.omit({ otherPrices: true });
const annotations = { readOnlyHint: true, openWorldHint: false };

// The SDK turns what a tool throws into a result with `isError` and the message.
function cityNamed(name: string): City {
  const city = cityById(name) ?? findCity(name);
  if (!city) throw new Error(`"${name}" is not a known city.`);
  return city;
}

/** Serves invented offers, less what the orders in its book have taken, and takes orders for them. */
export function createSandboxServer(clock: () => Instant, book: Book): McpServer {
  const server = new McpServer({ name: 'tripdesk-sandbox', version: '1' });
  const listing = (invented: Offer[]): Promise<CallToolResult> =>
    afterTrading(book.pages, invented, clock()).then(
      (offers) => toolResult({ offers }),
      () => ({
        isError: true,
        content: [{ type: 'text', text: 'The order book cannot be read.' }],
        _meta: { retryable: true },
      }),
    );

  server.registerTool(
    'search_transport',
    {
      description:
        'Invented direct trains and flights between two cities on one day, priced for one person in CNY.',
      inputSchema: {
        from: cityField,
        to: cityField,
        date: localDateSchema.describe('The day of departure, where it leaves'),
        mode: modeSchema.optional().describe('Both when absent'),
      },
      outputSchema: { offers: z.array(transportOfferSchema.extend({ source, price })) },
      annotations,
    },
    ({ from, to, date, mode = null }) =>
      listing(
        transportOffers(
          { kind: 'transport', from: cityNamed(from), to: cityNamed(to), date, mode },
          quotedBy(SANDBOX, clock(), cityNamed(from)),
        ),
      ),
  );

  server.registerTool(
    'search_rooms',
    {
      description: 'Rooms at invented hotels in one city, priced by the night in CNY.',
      inputSchema: { city: cityField, checkIn: localDateSchema, checkOut: localDateSchema },
      outputSchema: {
        offers: z.array(
          roomOfferSchema.extend({ source, nights: z.array(z.object({ date: localDateSchema, price })) }),
        ),
      },
      annotations,
    },
    ({ city, ...dates }) => {
      const refusal = stayRefusal(dates);
      if (refusal) throw new Error(refusal.en);
      return listing(
        roomOffers(
          { kind: 'room', city: cityNamed(city), ...dates },
          quotedBy(SANDBOX, clock(), cityNamed(city)),
        ),
      );
    },
  );

  registerOrderTools(server, book, clock);
  return server;
}
