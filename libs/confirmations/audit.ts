import type { Deed } from '#audit';
import type { ConfirmationRecord } from './confirmation.entity.js';

const VERBS = { confirmed: { zh: '确认', en: 'Confirmed' }, declined: { zh: '放弃', en: 'Declined' } };

/** Only its owner can answer a card. Its title is left out, since that may name travellers. */
export function deedOf({ id, kind, ownerId, card }: ConfirmationRecord, answer: keyof typeof VERBS): Deed {
  const { total, tripId, requestId, travellers } = card;
  return {
    by: { person: { id: ownerId } },
    area: 'money',
    action: `confirmation.${answer}`,
    subject: { type: 'Confirmation', id },
    personId: ownerId,
    summary: {
      zh: `${VERBS[answer].zh}了一张合计 ${total.format('zh')} 的确认卡片`,
      en: `${VERBS[answer].en} a card with a total of ${total.format('en')}`,
    },
    details: { kind, ...total.toJSON(), tripId, requestId, travellerIds: travellers.map((each) => each.id) },
  };
}
