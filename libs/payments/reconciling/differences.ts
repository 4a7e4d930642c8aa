import { Injectable } from '@nestjs/common';
import type { NamedPerson } from '#contracts';
import { Database, Problem } from '#platform';
import type { Money, Words } from '#travel';
import { TravelDesk } from '#travel-desk';

const TASK = 'reconcile';

/** Something on which the ledger and a channel or a supplier disagree. */
export interface Difference {
  /** The same whenever this difference is found again. */
  subject: string;
  text: Words;
  amount: Money;
  sandbox: boolean;
  bookingId?: string;
  travellers?: NamedPerson[];
}

/** Makes each difference one travel-desk task, however often it is found. */
@Injectable()
export class Differences {
  constructor(
    private readonly database: Database,
    private readonly desk: TravelDesk,
  ) {
    desk.handle(TASK, {
      needs: ['note'],
      closed: (_task, { note }) =>
        note
          ? Promise.resolve()
          : Promise.reject(Problem.invalid('note', { zh: '不能缺少', en: 'is missing' })),
    });
  }

  report({ text, bookingId, travellers = [], ...difference }: Difference): Promise<void> {
    return this.database.transaction(async () => {
      if (await this.desk.has(TASK, difference.subject)) return;
      const { amount } = difference;
      await this.desk.open({
        ...{ ...difference, kind: TASK, bookingId: bookingId ?? null, travellers, detail: text },
        ...{ item: null, conversationId: null, neededAt: null },
        title: {
          zh: `对账差异：${amount.format('zh')}`,
          en: `Difference in the books: ${amount.format('en')}`,
        },
      });
    });
  }
}
