import { isDeepStrictEqual } from 'node:util';
import type { Deliveries } from '#deliveries';
import type { Anonymiser } from './anonymiser.js';
import type { Footprint } from './footprint.js';

const RECORD_ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/**
 * Takes a person out of messages to others that tell of a record in which they had a part. An alert or a webhook's
 * event is rewritten, so that it can still be sent. A mail only copies a notification, and is dropped.
 */
export function anonymiseMessages(
  deliveries: Deliveries,
  { personId, own, related }: Footprint,
  anonymiser: Anonymiser,
): Promise<void> {
  const [theirs, linked] = [new Set(own), new Set([personId, ...related])];
  return deliveries.revise((body, { channel, cause }) => {
    const ids = `${cause ?? ''} ${body}`.match(RECORD_ID) ?? [];
    if (!ids.some((id) => linked.has(id))) return body;
    const before = channel === 'bot' ? { text: body } : (JSON.parse(body) as Record<string, unknown>);
    const after = anonymiser.rewrite(
      before,
      ids.some((id) => theirs.has(id)),
    );
    if (isDeepStrictEqual(after, before)) return body;
    if (channel === 'mail') return null;
    return channel === 'bot' ? String(after.text) : JSON.stringify(after);
  });
}
