import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { z } from 'zod';
import {
  bookedItemSchema,
  bookingTermsSchema,
  namedPersonSchema,
  paymentLinkSchema,
  type BookingTerms,
  type PaymentLink,
  type BookedItem,
  type BookingStatus,
  type BookingStep,
  type NamedPerson,
} from '#contracts';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import {
  clauseSchema,
  moneySchema,
  offerSchema,
  wordsSchema,
  type LocalDate,
  type Money,
  type Offer,
  type Words,
} from '#travel';
import { RequestRecord } from '#trips';

/** How a booking stood against the policy and the market when it was bought. Neither can be asked again later. */
const assessmentSchema = z.object({
  /** Each once. One about the whole trip is on every booking of the purchase. */
  broken: z.array(clauseSchema),
  /** For all travellers, in one currency. Null for a stay. */
  fares: z.object({ chosen: moneySchema, lowest: moneySchema }).nullable(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

/** One leg or one stay. No other record holds the state of an order. */
@Entity('bookings')
@Index(['ownerId', 'endDate'])
@Index(['createdAt'], { where: 'supplier IS NULL' })
export class BookingRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('text', { nullable: true })
  @ForeignKey('trips', { onDelete: 'SET NULL' })
  @Index()
  tripId!: string | null;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => RequestRecord, { onDelete: 'SET NULL' })
  @Index()
  requestId!: string | null;
  @Column('text') status!: BookingStatus;
  @JsonColumn(bookedItemSchema) item!: BookedItem;
  /** As it was bought, for one traveller. Null when too little is known of a booking made elsewhere. */
  @JsonColumn(offerSchema, { nullable: true }) offer!: Offer | null;
  /** The item's first and last day, for queries. */
  @Column('date') @Index() startDate!: LocalDate;
  @Column('date') endDate!: LocalDate;
  @JsonColumn(z.array(namedPersonSchema)) travellers!: NamedPerson[];
  @Column('integer') quantity!: number;
  @JsonColumn(moneySchema, { nullable: true }) price!: Money | null;
  @Column('text', { nullable: true }) costCentre!: string | null;
  /** Null when it was booked elsewhere. */
  @Column('text', { nullable: true }) supplier!: string | null;
  @Column('text', { nullable: true }) reference!: string | null;
  /** The supplier's own number for the order; null when none was placed, or the travel desk bought it. */
  @Column('text', { nullable: true }) orderId!: string | null;
  @JsonColumn(z.array(z.string())) seats!: string[];
  @JsonColumn(bookingTermsSchema, { nullable: true }) terms!: BookingTerms | null;
  /** In the policy's currency. */
  @JsonColumn(moneySchema, { nullable: true }) personalShare!: Money | null;
  @JsonColumn(paymentLinkSchema, { nullable: true }) paymentLink!: PaymentLink | null;
  /** Null when it was booked elsewhere. */
  @JsonColumn(assessmentSchema, { nullable: true }) assessment!: Assessment | null;
  @Column('uuid', { nullable: true }) @Index() purchaseId!: string | null;
  /** Who confirmed it: the owner, or an arranger. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) @Index() buyerId!: string | null;
  /** The one that hears of its changes. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => ConversationRecord, { onDelete: 'SET NULL' })
  conversationId!: string | null;
  @Column('boolean') sample!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}

/** One line of a booking's history. It never changes. */
@Entity('booking_steps')
@Index(['at'], { where: 'fee IS NOT NULL' })
export class BookingStepRecord {
  /** Orders steps, which can share a time. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) serial!: string;
  @Column('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) @Index() bookingId!: string;
  @Column('text') step!: BookingStep;
  @JsonColumn(namedPersonSchema, { nullable: true }) actor!: NamedPerson | null;
  @JsonColumn(wordsSchema) text!: Words;
  /** What the supplier kept for a cancellation or a change. */
  @JsonColumn(moneySchema, { nullable: true }) fee!: Money | null;
  @Column('timestamptz') at!: Date;
}

/** A ride or a night that a traveller has a booking for. Its key is what refuses a second one. */
@Entity('booking_slots')
export class SlotRecord {
  @PrimaryColumn('uuid') travellerId!: string;
  @PrimaryColumn('text') slot!: string;
  @Column('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) @Index() bookingId!: string;
}
