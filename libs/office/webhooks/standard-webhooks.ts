import { createHmac, randomBytes } from 'node:crypto';
import { postJson, type Outcome } from '#deliveries';

const PREFIX = 'whsec_';
const GONE = 410;

export function newSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

export function signatureOf(secret: string, id: string, epochSeconds: string, body: string): string {
  const key = Buffer.from(secret.slice(PREFIX.length), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${epochSeconds}.${body}`).digest('base64')}`;
}

/** `Retry-After` is seconds, or a date. */
function waitMsOf(retryAfter = '', now: Date): number {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now.getTime();
  return ms > 0 ? ms : 0;
}

/** By the Standard Webhooks specification, 1.0.0. What the receiver answers beyond its status is never kept. */
export async function sendWebhook(
  { address, secret }: { address: string; secret: string },
  { id, body }: { id: string; body: string },
  now: Date,
  stopping?: AbortSignal,
): Promise<Outcome> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatureOf(secret, id, timestamp, body),
  };
  const { status, retryAfter } = await postJson(new URL(address), body, { headers, stopping });
  if (status >= 200 && status < 300) return { status: 'delivered' };
  const redirect = status >= 300 && status < 400;
  return {
    status: 'refused',
    error: {
      zh: `对方应答 HTTP ${status}。${redirect ? '不跟随重定向，请登记最终地址。' : ''}`,
      en: `It answered HTTP ${status}.${redirect ? ' Redirects are not followed: register the final address.' : ''}`,
    },
    final: status === GONE,
    waitMs: waitMsOf(retryAfter, now),
  };
}
