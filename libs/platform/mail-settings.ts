import { z } from 'zod';
import { isLoopback } from './loopback.js';

const SENDER = /^(?:"?([^"<>\p{Cc}]*?)"?\s*<([^\s<>@]+@[^\s<>@]+)>|([^\s<>@]+@[^\s<>@]+))$/u;
const AN_ADDRESS =
  'must be an address such as smtps://user:password@mail.example.com, with special characters percent-encoded';

function isServer(text: string): boolean {
  try {
    const { protocol, hostname, username, password, pathname, search, hash } = new URL(text);
    decodeURIComponent(username + password);
    const extras = pathname.replace(/^\/$/, '') + hash + (search === '?tls=off' ? '' : search);
    return /^smtps?:$/.test(protocol) && hostname !== '' && extras === '';
  } catch {
    return false;
  }
}

export const mailSchema = z
  .object({
    SMTP_URL: z.string('is needed for email').trim().refine(isServer, AN_ADDRESS),
    SMTP_FROM: z
      .string('is needed for email')
      .trim()
      .regex(SENDER, 'must be a sender such as TripDesk <travel@example.com>'),
    TRIPDESK_URL: z.url({ protocol: /^https?$/, error: 'is needed for the links in email' }),
  })
  .transform((given) => {
    const url = new URL(given.SMTP_URL);
    const host = url.hostname.replace(/^\[|\]$/g, '');
    const [, name = 'TripDesk', bracketed, bare = ''] = SENDER.exec(given.SMTP_FROM) ?? [];
    const implicit = url.protocol === 'smtps:';
    const plain = url.search === '?tls=off' || isLoopback(url.hostname);
    return {
      host,
      port: Number(url.port || (implicit ? 465 : 587)),
      tls: implicit ? ('implicit' as const) : plain ? ('off' as const) : ('starttls' as const),
      auth: url.username
        ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
        : undefined,
      from: { name, address: bracketed ?? bare },
      publicOrigin: new URL(given.TRIPDESK_URL).origin,
    };
  });
export type MailSettings = z.infer<typeof mailSchema>;
