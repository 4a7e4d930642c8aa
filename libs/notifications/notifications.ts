import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import type { Notification, PageQuery, Unread } from '#contracts';
import { Mail } from '#deliveries';
import { People, type Caller } from '#people';
import { Clock, Database, deleteInBatches, pageByTime, Settings, type Page } from '#platform';
import type { Language, Words } from '#travel';
import { MailLanguageRecord, NotificationRecord } from './notification.entity.js';

const OPEN: Words = { zh: '在 TripDesk 中查看', en: 'Open in TripDesk' };

export interface NewNotification extends Pick<
  NotificationRecord,
  'key' | 'kind' | 'title' | 'body' | 'path'
> {
  /** The words on the mail's button. */
  action?: Words;
}

function shown({ id, kind, title, body, path, readAt, createdAt }: NotificationRecord): Notification {
  return { id, kind, title, body, path, read: readAt !== null, createdAt: createdAt.toISOString() };
}

/** Tells one person, in the portal and by email. */
@Injectable()
export class Notifications {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly mail: Mail,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of its cause. A `key` that this person has had, or a person who has left, does nothing. */
  send(personId: string, { action = OPEN, ...details }: NewNotification): Promise<void> {
    return this.database.transaction(async () => {
      const { manager } = this.database;
      const to = await this.people.get(personId);
      if (!to.active) return;
      const id = randomUUID();
      await manager
        .createQueryBuilder()
        .insert()
        .into(NotificationRecord)
        .values({ ...details, id, personId, createdAt: this.clock.now() })
        .orIgnore()
        .execute();
      if (!this.mail.isOn || !(await manager.existsBy(NotificationRecord, { id }))) return;
      const { key, kind, title, body, path } = details;
      const language = await this.languageOf(personId);
      const link = { label: action, path };
      await this.mail.send({ to, kind, cause: key, language, subject: title, paragraphs: [body], link });
    });
  }

  /** Null until the portal has reported it. */
  async languageOf(personId: string): Promise<Language | null> {
    return (await this.database.manager.findOneBy(MailLanguageRecord, { personId }))?.language ?? null;
  }

  /** Newest first. */
  async list(caller: Caller, query: PageQuery): Promise<Page<Notification>> {
    const notifications = this.database.manager
      .createQueryBuilder(NotificationRecord, 'n')
      .where(caller.where('read', 'Notification', {}));
    const { items, next } = await pageByTime(notifications, 'createdAt', query);
    return { items: items.map(shown), next };
  }

  async unread(caller: Caller): Promise<Unread> {
    const where = caller.where('read', 'Notification', { readAt: IsNull() });
    return { unread: await this.database.manager.countBy(NotificationRecord, where) };
  }

  async markRead(caller: Caller, ids?: string[]): Promise<Unread> {
    const where = caller.where('write', 'Notification', { readAt: IsNull(), ...(ids && { id: In(ids) }) });
    await this.database.manager
      .createQueryBuilder()
      .update(NotificationRecord)
      .set({ readAt: this.clock.now() })
      .where(where)
      .execute();
    return this.unread(caller);
  }

  /** Marks as read what sent these people to a page where nothing is left for them to do. */
  async settle(personIds: string[], path: string): Promise<void> {
    const unread = { personId: In(personIds), path, readAt: IsNull() };
    await this.database.manager.update(NotificationRecord, unread, { readAt: this.clock.now() });
  }

  /** The same for one cause, on a page that may hold other work. */
  async settleKey(personId: string, key: string): Promise<void> {
    const unread = { personId, key, readAt: IsNull() };
    await this.database.manager.update(NotificationRecord, unread, { readAt: this.clock.now() });
  }

  async setLanguage({ person }: Caller, language: Language): Promise<void> {
    await this.database.manager.upsert(MailLanguageRecord, { personId: person.id, language }, ['personId']);
  }

  forgetOld(): Promise<void> {
    const before = this.clock.daysAgo(this.settings.keepDays.notifications);
    return deleteInBatches(this.database, 'notifications', 'created_at < $1', [before]);
  }
}
