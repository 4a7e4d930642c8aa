import type { Policy } from '#policy';
import type { Authorisation, Commitment, Conditions, Instant, Offer, ReadyBrief, Traveller } from '#travel';

/** Everything that a plan depends on. */
export interface Facts {
  brief: ReadyBrief;
  /** The person asking first, then known companions. Unnamed ones travel as the person asking. */
  travellers: [Traveller, ...Traveller[]];
  policy: Policy;
  /** The approved travel request that this trip is under, if any. */
  authorisation: Authorisation | null;
  commitments: Commitment[];
  /** The answers to all searches. A room's id repeats when it was searched for several spans of nights. */
  offers: Offer[];
  /** A model's 0 to 100 for the brief's free-text wishes, by offer id. The rest keep their rule score. */
  wishScores: Record<string, number>;
  /** For the review alone. Without them, taxi times are estimates and the weather is not looked at. */
  conditions?: Conditions;
  now: Instant;
}
