import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { BookingRecord } from '#bookings';
import { namedPersonSchema, type NamedPerson } from '#contracts';
import { ConversationRecord } from '#conversations';
import { JsonColumn } from '#platform';
import { amendedSchema, stepSchema, type Amended, type Step } from './steps.js';

/**
 * `awaiting_ticket`: the travel desk has the change that it follows. `referred`: the travel desk has the rest.
 * `kept`: the booking stands as it was.
 */
export type AlterationStatus = 'awaiting_approval' | 'awaiting_ticket' | 'due' | 'done' | 'referred' | 'kept';

export const OPEN: AlterationStatus[] = ['awaiting_approval', 'awaiting_ticket', 'due'];

/** A confirmed change or cancellation of one booking. A booking has at most one that is open. */
@Entity('alterations')
@Index(['bookingId', 'conversationId'])
@Index(['bookingId'], { unique: true, where: `status IN ('awaiting_approval', 'awaiting_ticket', 'due')` })
export class AlterationRecord {
  /** Also the key of its request to the supplier. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey('confirmations') @Index() confirmationId!: string;
  @Column('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) bookingId!: string;
  /** Where it was confirmed, which need not be where it was booked. */
  @Column('uuid') @ForeignKey(() => ConversationRecord) conversationId!: string;
  /** Its place on the card, from 0. */
  @Column('integer') turn!: number;
  /** It is only wanted if the card's first step goes through. */
  @Column('boolean') follows!: boolean;
  @Column('text') status!: AlterationStatus;
  @JsonColumn(stepSchema) step!: Step;
  /** The amendment of the travel request that must be approved first. */
  @JsonColumn(z.object({ requestId: z.string(), revision: z.int() }), { nullable: true })
  awaits!: { requestId: string; revision: number } | null;
  /** On a card's first step, if the card amended the travel request. */
  @JsonColumn(amendedSchema, { nullable: true }) amended!: Amended | null;
  @JsonColumn(namedPersonSchema) confirmedBy!: NamedPerson;
  @Column('timestamptz') createdAt!: Date;
}
