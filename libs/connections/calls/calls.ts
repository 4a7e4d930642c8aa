import { Inject, Injectable } from '@nestjs/common';
import { Histogram, Registry } from 'prom-client';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { SupplierCall, SupplierCallDetail, SupplierCallQuery } from '#contracts';
import {
  causeOf,
  Clock,
  Database,
  deleteInBatches,
  LOG,
  pageBySerial,
  Problem,
  Settings,
  type Log,
  type Page,
} from '#platform';
import { recordedCallSchema, type CallLog, type RecordedCall } from '#suppliers';
import type { ConnectionRecord } from '../connection.entity.js';
import { CallRecord } from './call.entity.js';

/** In characters. A longer answer is cut, and then cannot be replayed. */
export const LONGEST_BODY = 8_000_000;

const rpcSchema = z.object({
  method: z.string(),
  params: z.object({ name: z.string() }).nullable().catch(null),
});

/** Every JSON-RPC call goes to one path, so its tool or method is what tells it apart. */
function operationOf({ method, url, body }: RecordedCall['request']): string {
  const path = `${method} ${new URL(url).pathname}`;
  try {
    const rpc = rpcSchema.parse(JSON.parse(body));
    return `${path} ${rpc.params?.name ?? rpc.method}`.replace(/\p{C}/gu, '').slice(0, 200);
  } catch {
    return path;
  }
}

function shown(record: CallRecord): SupplierCall {
  const { id, connectionId, service, traceId, enquiry, purpose, durationMs, sent, operation, status, fault } =
    record;
  return {
    ...{ id, connectionId, service, traceId, enquiry, purpose, durationMs, sent, operation, status, fault },
    at: record.at.toISOString(),
    personalKey: record.personId !== null,
  };
}

export function recordedIn({ recorded }: CallRecord): RecordedCall {
  return recordedCallSchema.parse(JSON.parse(recorded));
}

/** The log of calls to outside services. */
@Injectable()
export class Calls {
  private readonly seconds: Histogram<'service' | 'purpose' | 'outcome'>;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    @Inject(LOG) private readonly log: Log,
    metrics: Registry,
  ) {
    this.seconds = new Histogram({
      name: 'tripdesk_supplier_call_seconds',
      help: 'Calls to outside services, by HTTP status, "fault" with no answer, or "held" by the quota or breaker',
      labelNames: ['service', 'purpose', 'outcome'],
      buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
      registers: [metrics],
    });
  }

  logOf({ id: connectionId, address, options }: ConnectionRecord, personId: string | null): CallLog {
    return {
      record: async (call) => {
        const { service, traceId, enquiry, purpose, durationMs, sent, request, fault } = call;
        const response = call.response && {
          ...call.response,
          body: call.response.body.slice(0, LONGEST_BODY),
        };
        const outcome = sent ? (response?.status ?? 'fault') : 'held';
        this.seconds.observe({ service, purpose, outcome }, durationMs / 1000);
        const row = {
          ...{ connectionId, service, personId, traceId, purpose, durationMs, sent, fault, address, options },
          ...{ enquiryId: enquiry?.id ?? null, enquiry: enquiry?.kind ?? null, at: new Date(call.at) },
          ...{ operation: operationOf(request), status: response?.status ?? null },
          recorded: JSON.stringify({ ...call, response }),
        };
        await this.database.manager
          .insert(CallRecord, row)
          .catch((error: unknown) =>
            this.log.warn({ traceId, service }, `A call was not logged: ${causeOf(error)}`),
          );
      },
    };
  }

  async list({ connectionId, traceId, ...query }: SupplierCallQuery): Promise<Page<SupplierCall>> {
    const calls = this.database.manager
      .createQueryBuilder(CallRecord, 'call')
      .where({ ...(connectionId && { connectionId }), ...(traceId && { traceId }) });
    const { items, next } = await pageBySerial(calls, query);
    return { items: items.map(shown), next };
  }

  async detail(id: string): Promise<SupplierCallDetail> {
    const record = await this.get(id);
    const { request, response } = recordedIn(record);
    return { ...shown(record), request, response };
  }

  async get(id: string): Promise<CallRecord> {
    const record = /^\d{1,18}$/.test(id) && (await this.whole().where({ id }).getOne());
    if (!record) throw Problem.notFound({ zh: '调用记录', en: 'call' });
    return record;
  }

  /** With their bodies. */
  whole(): SelectQueryBuilder<CallRecord> {
    return this.database.manager.createQueryBuilder(CallRecord, 'call').addSelect('call.recorded');
  }

  async forgetOld(): Promise<void> {
    const before = this.clock.daysAgo(this.settings.callLogDays);
    await deleteInBatches(this.database, 'supplier_calls', 'at < $1', [before]);
  }
}
