import type { EventType } from '#contracts';
import { DecisionCard, OverdueCard } from './features/approvals/notice-cards.js';
import { BlockedCard, SubmissionCard } from './features/booking/blocked-card.js';
import { ConfirmationCard } from './features/booking/confirmation-card.js';
import { OrderCard } from './features/booking/order-card.js';
import { SalesCard } from './features/booking/sales-card.js';
import { ReplyCard } from './features/chat/reply-card.js';
import { DisruptionCard } from './features/disruptions/disruption-card.js';
import { DestinationCard } from './features/destination/entry-points.js';
import { PaymentCard } from './features/payments/payment-card.js';
import { ListingCard } from './features/plan/listing-card.js';
import { PlanCard } from './features/plan/plan-card.js';
import { DraftCard, SettledCard } from './features/trips/draft-cards.js';
import { TripsCard } from './features/trips/trip-rows.js';
import type { EventCard } from './shared/conversation.js';

/** The card that shows each type of event in a conversation. A type without one shows nothing. */
export const EVENT_CARDS: { [T in EventType]?: EventCard<T> } = {
  'agent.replied': ReplyCard,
  'approval.overdue': OverdueCard,
  'booking.blocked': BlockedCard,
  'booking.updated': OrderCard,
  'confirmation.requested': ConfirmationCard,
  'destination.briefed': DestinationCard,
  'purchase.updated': OrderCard,
  'flight.disrupted': DisruptionCard,
  'offers.listed': ListingCard,
  'payment.updated': PaymentCard,
  'plan.presented': PlanCard,
  'sales.opened': SalesCard,
  'submission.offered': SubmissionCard,
  'draft.shown': DraftCard,
  'draft.settled': SettledCard,
  'trips.listed': TripsCard,
  'request.decided': DecisionCard,
};
