import { Injectable } from '@nestjs/common';
import { Database, type WorkResult } from '#platform';
import { Purchases } from '../purchases.js';
import { Placing } from './placing.js';
import { Replacing } from './replacing.js';
import { Undoing } from './undoing.js';

/**
 * Takes a purchase as far as it can go. Every step is chosen from what is stored, so a run may die at any point,
 * and two may run at once.
 */
@Injectable()
export class Saga {
  constructor(
    private readonly database: Database,
    private readonly purchases: Purchases,
    private readonly placing: Placing,
    private readonly replacing: Replacing,
    private readonly undoing: Undoing,
  ) {}

  /** `done` also while it waits for a person, whose answer adds the work again. */
  async carryOn(id: string, stopping: AbortSignal): Promise<WorkResult> {
    const stages = { ordering: this.placing, replacing: this.replacing, undoing: this.undoing };
    while (!stopping.aborted) {
      const purchase = await this.purchases.get(id);
      const { status } = purchase;
      if (status !== 'ordering' && status !== 'replacing' && status !== 'undoing') return 'done';
      const againInMs = await stages[status].step(purchase);
      if (againInMs > 0) return { againInMs };
    }
    return { againInMs: 0 };
  }

  /** Rises with every step of its bookings, so that only failures at one point add up. */
  async progress(id: string): Promise<number> {
    const [steps] = await this.database.query<{ count: number }>(
      'SELECT count(*)::integer FROM booking_steps JOIN bookings b ON b.id = booking_id WHERE b.purchase_id = $1',
      [id],
    );
    return steps?.count ?? 0;
  }

  /** Work that keeps failing ends with the travel desk. */
  giveUp(id: string): Promise<void> {
    return this.purchases.locked(id, async (purchase) => {
      if (purchase.status === 'ordering') await this.placing.handOver(purchase);
      if (purchase.status === 'undoing') await this.undoing.handOver(purchase);
      if (purchase.status === 'replacing') {
        const why = {
          zh: '暂时查不到替代，其余各项一并撤销。',
          en: 'No replacement could be looked up, so the rest is being undone.',
        };
        await this.purchases.undo(purchase, why);
      }
    });
  }
}
