import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { MailState } from '#contracts';
import { Settings } from '#platform';
import type { Language } from '#travel';
import type { Courier, Outcome, Parcel } from '../courier.js';
import { Deliveries } from '../deliveries.js';
import { oneLine, write, type Letter } from './letter.js';
import { envelopeSchema, sendBySmtp, type Envelope } from './smtp.js';

const OFF: Outcome = {
  status: 'refused',
  error: { zh: '邮件未开启：请设置 SMTP_URL。', en: 'Email is off: set SMTP_URL.' },
};

const TEST_LETTER: Letter = {
  subject: { zh: 'TripDesk 测试邮件', en: 'A test from TripDesk' },
  paragraphs: [{ zh: '邮件设置正确。', en: 'Email is set up correctly.' }],
  link: { label: { zh: '打开 TripDesk', en: 'Open TripDesk' }, path: '/' },
};

export interface NewMail extends Letter {
  to: { id: string; email: string; name: string; sample: boolean };
  /** Such as `invitation`. Admins see this and the address, and never the letter. */
  kind: string;
  /** Text with the ids of the records that it tells of. */
  cause?: string;
  /** Without one, it is written in both. */
  language?: Language | null;
  /** When its link stops working. It is not sent after that. */
  expiresAt?: Date;
}

@Injectable()
export class Mail implements Courier {
  readonly keepsBodies = false;

  constructor(
    private readonly deliveries: Deliveries,
    private readonly settings: Settings,
  ) {}

  get isOn(): boolean {
    return this.settings.mail !== undefined;
  }

  state(): MailState {
    const { mail } = this.settings;
    if (!mail) return { smtp: null };
    return {
      smtp: { host: mail.host, port: mail.port, encrypted: mail.tls !== 'off', from: mail.from.address },
    };
  }

  /** Call it in the transaction of its cause. False when nothing will go: mail is off, or the account is a sample. */
  async send({ to, kind, cause, language = null, expiresAt, ...letter }: NewMail): Promise<boolean> {
    const { mail } = this.settings;
    if (!mail || to.sample) return false;
    const envelope: Envelope = {
      ...write(letter, language, mail.publicOrigin),
      to: { name: oneLine(to.name), address: to.email },
    };
    const body = JSON.stringify(envelope);
    await this.deliveries.add({
      channel: 'mail',
      personId: to.id,
      recipient: to.email,
      kind,
      cause,
      body,
      expiresAt,
    });
    return true;
  }

  /** One attempt, now, for an admin who waits to see how it goes. */
  async test(address: string): Promise<Outcome> {
    const { mail } = this.settings;
    if (!mail) return OFF;
    const to = { name: '', address };
    return sendBySmtp(mail, randomUUID(), { ...write(TEST_LETTER, null, mail.publicOrigin), to });
  }

  async carry({ id, body }: Parcel): Promise<Outcome> {
    const { mail } = this.settings;
    return mail ? sendBySmtp(mail, id, envelopeSchema.parse(JSON.parse(body))) : OFF;
  }
}
