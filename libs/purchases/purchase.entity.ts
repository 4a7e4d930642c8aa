import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { BookingRecord } from '#bookings';
import type { PurchaseStatus } from '#contracts';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn, SealedColumn } from '#platform';
import { wordsSchema } from '#travel';
import { basisSchema, type Basis } from './quoting/quote.js';

/** An item that could not be bought as it was confirmed. */
const gapSchema = z.object({ bookingId: z.string(), repriced: z.boolean(), text: wordsSchema });
export type Gap = z.infer<typeof gapSchema>;

/** How far a confirmed card has got. Its bookings hold the state of each order. */
@Entity('purchases')
export class PurchaseRecord {
  /** That of the confirmation that began it. */
  @PrimaryColumn('uuid') @ForeignKey('confirmations') id!: string;
  @Column('uuid') @ForeignKey(() => Person) buyerId!: string;
  @Column('uuid') @ForeignKey(() => ConversationRecord) conversationId!: string;
  @Column('text') status!: PurchaseStatus;
  @JsonColumn(basisSchema) basis!: Basis;
  /** The latest. */
  @JsonColumn(gapSchema, { nullable: true }) gap!: Gap | null;
  @Column('integer') replacements!: number;
  @Column('timestamptz') createdAt!: Date;
}

/** A booking that is still to be ordered. The row goes once there is an outcome. */
@Entity('order_lines')
export class LineRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) bookingId!: string;
  /** The lowest of a purchase is ordered first. */
  @Column('integer') turn!: number;
  /** The travellers as they were confirmed, encrypted, so that a request that is sent again is the same request. */
  @SealedColumn<LineRecord>(({ bookingId }) => bookingId) sealed!: string;
}

/** `personId` is null for the company's key. */
const orderAccountSchema = z.object({
  connectionId: z.string(),
  personId: z.string().nullable(),
  address: z.string(),
  keyId: z.string().nullable(),
});
export type OrderAccount = z.infer<typeof orderAccountSchema>;

/** A request to a supplier, committed before it is sent. */
@Entity('order_attempts')
export class AttemptRecord {
  @PrimaryColumn('text') key!: string;
  @Column('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) @Index() bookingId!: string;
  /** Whether the supplier kept keys when it was first sent. */
  @Column('boolean') repeatable!: boolean;
  /** The supplier's quote that it accepts, if any. */
  @JsonColumn(z.unknown(), { nullable: true }) quote!: object | null;
  /** Where it was first sent; null for the built-in supplier. */
  @JsonColumn(orderAccountSchema, { nullable: true }) account!: OrderAccount | null;
  @Column('integer') tries!: number;
  @Column('timestamptz') createdAt!: Date;
}
