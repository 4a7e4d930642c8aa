import { Injectable } from '@nestjs/common';
import { IsNull, LessThan } from 'typeorm';
import type { Replay } from '#contracts';
import { Problem } from '#platform';
import { replay, type RecordedCall } from '#suppliers';
import type { Words } from '#travel';
import { Catalogue } from '../catalogue.js';
import type { CallRecord } from './call.entity.js';
import { Calls, LONGEST_BODY, recordedIn } from './calls.js';

/** An adapter may have kept the answers to this many of the account's calls before, such as a list of stations. */
const EARLIER_CALLS = 20;

const NO_ENQUIRY: Words = {
  zh: '只有查询、核价和测试可以重放。',
  en: 'Only a search, a price check or a test can be replayed.',
};
const CUT: Words = {
  zh: '这次的答复太长，没有完整保存，无法重放。',
  en: 'The answer was too long to keep whole, so it cannot be replayed.',
};

function notReplayable(why: Words): Problem {
  return new Problem(409, 'not_replayable', why);
}

/** Feeds logged answers to today's adapter. Nothing is sent, and no key is opened. */
@Injectable()
export class Replays {
  constructor(
    private readonly calls: Calls,
    private readonly catalogue: Catalogue,
  ) {}

  async of(callId: string): Promise<Replay> {
    const call = await this.calls.get(callId);
    const service = this.catalogue.find(call.service);
    const options = service?.options.safeParse(call.options);
    if (!call.enquiryId || !service || !options?.success) throw notReplayable(NO_ENQUIRY);
    const account = { address: call.address, options: options.data };
    const replayed = await replay(service, account, await this.callsBehind(call));
    if (!replayed) throw notReplayable(NO_ENQUIRY);

    const { kind, result } = replayed;
    if (kind === 'search')
      return { kind, status: result.status, notice: result.notice, offers: result.offers };
    if (kind === 'test') {
      const notice = 'value' in result ? result.value : result.notice;
      return { kind, status: result.status, notice, offers: [] };
    }
    if (result.kind === 'priced') return { kind, status: 'ok', notice: null, offers: [result.item.offer] };
    return result.kind === 'sold_out'
      ? { kind, status: 'empty', notice: null, offers: [] }
      : { kind, status: 'failed', notice: result.reason, offers: [] };
  }

  private async callsBehind({ id, enquiryId, connectionId, personId }: CallRecord): Promise<RecordedCall[]> {
    const own = await this.calls
      .whole()
      .where({ enquiryId })
      .orderBy('call.at')
      .addOrderBy('call.id')
      .getMany();
    const recorded = own.map(recordedIn);
    if (recorded.some(({ response }) => response?.body.length === LONGEST_BODY)) throw notReplayable(CUT);
    const earlier = await this.calls
      .whole()
      .where({ connectionId, personId: personId ?? IsNull(), id: LessThan(own[0]?.id ?? id), status: 200 })
      .orderBy('call.id', 'DESC')
      .limit(EARLIER_CALLS)
      .getMany();
    return [...recorded, ...earlier.map(recordedIn)];
  }
}
