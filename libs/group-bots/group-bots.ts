import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '#audit';
import { MAX_OUTLETS, type Bot, type BotChange, type NewBot } from '#contracts';
import { Deliveries } from '#deliveries';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem, Secrets } from '#platform';
import type { Words } from '#travel';
import { BotRecord, placeOfAccess } from './bot.entity.js';
import { vendorOf, type BotAccess } from './vendors.js';

const accessSchema = z.object({ address: z.string(), secret: z.string().nullable() });

function shown({ sealedAccess, sent, createdAt, ...bot }: BotRecord): Bot {
  return { ...bot, createdAt: createdAt.toISOString() };
}

/** The group bots that admins have registered. */
@Injectable()
export class GroupBots {
  constructor(
    private readonly database: Database,
    private readonly deliveries: Deliveries,
    private readonly secrets: Secrets,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<Bot[]> {
    return (await this.database.manager.find(BotRecord, { order: { createdAt: 'ASC', name: 'ASC' } })).map(
      shown,
    );
  }

  /** Call it in a transaction, which then has the bot to itself. */
  async lock(id: string): Promise<BotRecord> {
    const lock = { mode: 'for_no_key_update' as const };
    const bot = isUuid(id) ? await this.database.manager.findOne(BotRecord, { where: { id }, lock }) : null;
    if (bot) return bot;
    throw Problem.notFound({ zh: '群机器人', en: 'group bot' });
  }

  accessOf(bot: BotRecord): BotAccess {
    return accessSchema.parse(JSON.parse(this.secrets.open(bot.sealedAccess, placeOfAccess(bot))));
  }

  add(caller: Caller, { name, language, address, secret }: NewBot): Promise<Bot> {
    const id = randomUUID();
    const access = this.stored(id, address, secret);
    const bot = { id, name, language, ...access, sent: [], createdAt: this.clock.now() };
    return this.database.transaction(async () => {
      await this.database.lock('group-bots');
      if ((await this.database.manager.count(BotRecord)) >= MAX_OUTLETS) {
        const words = {
          zh: `最多 ${MAX_OUTLETS} 个群机器人。`,
          en: `The limit is ${MAX_OUTLETS} group bots.`,
        };
        throw new Problem(409, 'too_many', words);
      }
      await this.database.manager.insert(BotRecord, bot);
      await this.record(caller, id, 'added', { zh: '添加了群机器人', en: 'Added a group bot' });
      return shown(bot);
    });
  }

  change(caller: Caller, id: string, { address, secret, ...details }: BotChange): Promise<Bot> {
    return this.database.transaction(async () => {
      const bot = Object.assign(await this.lock(id), details);
      if (address !== undefined || secret !== undefined) {
        // With both given the old ones are not opened, which mends a bot whose key was lost.
        const kept = secret === undefined && bot.signed ? this.accessOf(bot).secret : secret;
        Object.assign(bot, this.stored(bot.id, address ?? this.accessOf(bot).address, kept));
      }
      await this.database.manager.update(BotRecord, { id }, bot);
      await this.record(caller, bot.id, 'changed', { zh: '修改了群机器人', en: 'Changed a group bot' });
      return shown(bot);
    });
  }

  remove(caller: Caller, id: string): Promise<void> {
    return this.database.transaction(async () => {
      const bot = await this.lock(id);
      await this.database.manager.delete(BotRecord, { id });
      await this.deliveries.forgetEndpoint(id);
      await this.record(caller, bot.id, 'removed', { zh: '移除了群机器人', en: 'Removed a group bot' });
    });
  }

  private stored(
    id: string,
    address: string,
    secret: string | null | undefined,
  ): Pick<BotRecord, 'vendor' | 'host' | 'signed' | 'sealedAccess'> {
    const access = { address, secret: secret ? secret : null };
    return {
      vendor: vendorOf(access),
      host: new URL(address).host,
      signed: access.secret !== null,
      sealedAccess: this.secrets.seal(JSON.stringify(access), placeOfAccess({ id })),
    };
  }

  private record(by: Caller, id: string, deed: string, summary: Words): Promise<void> {
    return this.audit.record({
      by,
      area: 'settings',
      action: `bot.${deed}`,
      subject: { type: 'Bot', id },
      summary,
    });
  }
}
