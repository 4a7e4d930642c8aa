import type { z } from 'zod';
import type { ConfirmationCard, ConfirmationStatus } from '#contracts';
import type { Caller } from '#people';
import type { Words } from '#travel';

/** `name` and the payload's form are stored, so a later release must still read them. */
export interface ConfirmationKind<Payload extends object> {
  name: string;
  payload: z.ZodType<Payload>;
}

/** A card, with what stands behind it. */
export interface Asked<Payload extends object = object> {
  ownerId: string;
  conversationId: string;
  /** A newer card of the same kind and subject, in the same conversation, voids this one. */
  subject: string;
  card: ConfirmationCard;
  payload: Payload;
}

/** Carries out one kind of confirmation. */
export interface Executor<Payload extends object> {
  /** Runs before the transaction, so it may ask a supplier. Gives the reason that the card no longer holds. */
  recheck?(asked: Asked<Payload>, caller: Caller): Promise<Words | null>;
  /**
   * Runs once, in the transaction that confirms the card, with its conversation locked: check again, write, and add
   * pending work. Throwing a 409 `Problem` rolls it all back and voids the card with those words.
   */
  begin(asked: Asked<Payload>, caller: Caller): Promise<void>;
  /** Runs once, in the transaction that closes the card in any other way. */
  lapsed?(asked: Asked<Payload>, status: Exclude<ConfirmationStatus, 'pending' | 'confirmed'>): Promise<void>;
}
