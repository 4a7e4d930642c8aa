import type { Duffel } from '@duffel/api';
import { z } from 'zod';
import type { Words } from '#travel';
import type { Ordering } from '../../ordering/ordering.js';
import type { Unconfirmed } from '../../ordering/outcomes.js';
import type { OfferSource } from '../../supplier.js';
import type { Answer, Line, Service } from '../service.js';
import { cancel, change, quoteCancellation, quoteChange } from './altering.js';
import { DUFFEL, failure, unconfirmed } from './faults.js';
import { NAME } from './flights.js';
import { orderById, orderByKey, orderOf, ordersSince } from './order-book.js';
import { place } from './placing.js';
import { sdkOn } from './sdk.js';
import { covers, liveFare, search } from './shopping.js';

const airlinesSchema = z.array(z.object({ name: z.string() }));

function isTestMode({ key }: Line): boolean {
  return key?.startsWith('duffel_test_') ?? false;
}

async function test(line: Line, signal: AbortSignal): Promise<Answer<Words>> {
  try {
    const duffel = await sdkOn(line, 'search', signal);
    airlinesSchema.parse((await duffel.airlines.list({ limit: 1 })).data);
  } catch (error) {
    return failure(line, error);
  }
  const value = isTestMode(line)
    ? {
        zh: 'Duffel 已连通。这是测试密钥，报价均标为沙盒。',
        en: 'Duffel answers. This is a test key, so its offers are marked as sandbox.',
      }
    : {
        zh: 'Duffel 已连通。订单将从贵公司的 Duffel 余额扣款。',
        en: 'Duffel answers. Orders are paid from the company’s Duffel balance.',
      };
  return { status: 'ok', value };
}

function supplierOn(line: Line): OfferSource {
  async function ask<T>(
    signal: AbortSignal | undefined,
    call: (duffel: Duffel) => Promise<T>,
  ): Promise<T | Unconfirmed> {
    try {
      return await call(await sdkOn(line, 'booking', signal));
    } catch (error) {
      return unconfirmed(line, error);
    }
  }

  const ordering: Ordering = {
    capabilities: () =>
      Promise.resolve({
        ...{ stableKey: false, lookUp: true, cancel: true, change: true, payment: 'account' },
        needs: ['latin_name', 'international_phone'],
      }),
    order: (request, signal) => ask(signal, (duffel) => place(duffel, line, request)),
    lookUp: (by, signal) =>
      ask(signal, async (duffel) => {
        const wire = await ('key' in by ? orderByKey(duffel, by.key) : orderById(duffel, by.orderId));
        return wire ? { kind: 'found', order: orderOf(wire) } : { kind: 'none' };
      }),
    quoteCancellation: (orderId, signal) => ask(signal, (duffel) => quoteCancellation(duffel, line, orderId)),
    cancel: ({ quote }, signal) => ask(signal, (duffel) => cancel(duffel, line, quote)),
    quoteChange: (orderId, item, signal) => ask(signal, (duffel) => quoteChange(duffel, line, orderId, item)),
    change: ({ quote }, signal) => ask(signal, (duffel) => change(duffel, line, quote)),
    listOrders: (since, signal) =>
      ask(signal, async (duffel) => ({ kind: 'listed', orders: await ordersSince(duffel, since) })),
  };
  return {
    ...{ name: NAME, sandbox: isTestMode(line), ordering, covers },
    search: (query, signal) => search(line, query, signal),
    reprice: (item, signal) =>
      ask(signal, async (duffel) => (await liveFare(duffel, line, item))?.priced ?? { kind: 'sold_out' }),
  };
}

export const duffel: Service = {
  name: NAME,
  title: DUFFEL,
  about: {
    zh: '国际及港澳台直达航班：查询、出票、改签和退票，从贵公司的 Duffel 余额扣款。测试密钥的报价标为沙盒。',
    en: 'Direct flights with an end outside the mainland: search, order, change and cancel, paid from the company’s Duffel balance. A test key’s offers are marked as sandbox.',
  },
  address: 'https://api.duffel.com',
  key: 'company',
  options: z.object({}),
  quota: null,
  open: (line) => ({ test: (signal) => test(line, signal), supplier: supplierOn(line) }),
};
