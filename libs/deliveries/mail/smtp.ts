import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { causeOf, type MailSettings } from '#platform';
import type { Outcome } from '../courier.js';
import { writtenSchema } from './letter.js';

const CONNECT_MS = 10_000;
const SILENCE_MS = 20_000;
const MAX_CAUSE = 300;

export const envelopeSchema = writtenSchema.extend({
  to: z.object({ name: z.string(), address: z.string() }),
});
export type Envelope = z.infer<typeof envelopeSchema>;

/** A 5xx to a sign-in or a sender is the settings' fault, and passes when they are mended. */
const unknownRecipient = z.object({ command: z.literal('RCPT TO'), responseCode: z.number().min(500) });

export async function sendBySmtp(
  { host, port, tls, auth, from }: MailSettings,
  id: string,
  envelope: Envelope,
): Promise<Outcome> {
  const transport = createTransport({
    host,
    port,
    auth,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'off',
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  try {
    await transport.sendMail({
      ...envelope,
      from,
      messageId: `<${id}${from.address.slice(from.address.indexOf('@'))}>`,
      // RFC 3834: no out-of-office replies.
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
    return { status: 'delivered' };
  } catch (error) {
    const cause = causeOf(error).slice(0, MAX_CAUSE);
    return {
      status: 'refused',
      error: { zh: `邮件服务器未接收：${cause}`, en: `The mail server did not take it: ${cause}` },
      final: unknownRecipient.safeParse(error).success,
    };
  } finally {
    transport.close();
  }
}
