import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Trial } from '#contracts';
import { Deliveries, trialOf, type Courier, type Outcome, type Parcel } from '#deliveries';
import { People } from '#people';
import { Clock, Database, Settings } from '#platform';
import type { TaskRecord } from '#travel-desk';
import { alertOf, TEST_ALERT } from './alert.js';
import { BotRecord } from './bot.entity.js';
import { GroupBots } from './group-bots.js';
import { sendToBot, VENDORS, waitMsFor } from './vendors.js';

/** Tells every group of each new task at the travel desk. */
@Injectable()
export class DeskAlerts implements Courier {
  readonly keepsBodies = true;

  constructor(
    private readonly database: Database,
    private readonly bots: GroupBots,
    private readonly deliveries: Deliveries,
    private readonly people: People,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction that opens the task. */
  async raise(task: TaskRecord): Promise<void> {
    for (const { id, name, language } of await this.bots.list()) {
      const owner = task.owner && (await this.people.get(task.owner.id));
      const due = this.clock.instant(owner?.baseCity?.zone, task.dueAt);
      await this.deliveries.add({
        channel: 'bot',
        endpointId: id,
        personId: task.travellers[0]?.id,
        recipient: name,
        kind: 'desk.task',
        cause: task.id,
        body: alertOf(task, due, this.settings.publicOrigin, language),
      });
    }
  }

  async test(id: string): Promise<Trial> {
    const { language } = await this.database.transaction(() => this.bots.lock(id));
    return trialOf(() => this.carry({ id: randomUUID(), endpointId: id, body: TEST_ALERT[language] }));
  }

  async carry({ id, endpointId, body }: Parcel, stopping?: AbortSignal): Promise<Outcome> {
    const { bot, forMs } = await this.takeTurn(endpointId ?? '');
    if (forMs > 0) return { status: 'held', forMs };
    return sendToBot(bot.vendor, this.bots.accessOf(bot), { id, body }, this.clock.now(), stopping);
  }

  private takeTurn(id: string): Promise<{ bot: BotRecord; forMs: number }> {
    return this.database.transaction(async () => {
      const bot = await this.bots.lock(id);
      const [{ rates }, now] = [VENDORS[bot.vendor], this.clock.now().getTime()];
      const forMs = waitMsFor(rates, bot.sent, now);
      const sent = [...bot.sent, now].slice(-Math.max(...rates.map(({ messages }) => messages)));
      if (forMs === 0) await this.database.manager.update(BotRecord, { id }, { sent });
      return { bot, forMs };
    });
  }
}
