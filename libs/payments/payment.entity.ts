import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Payment, PaymentChannel, Refund } from '#contracts';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { moneySchema, wordsSchema, type Money, type Words } from '#travel';

/** It changes only under the lock on its conversation, as do its parts and refunds. */
@Entity('payments')
export class PaymentRecord {
  @PrimaryColumn('uuid') id!: string;
  /** Names the `PaymentHandler` that hears of the outcome, and what that knows it by. */
  @Column('text') kind!: string;
  @Column('text') subject!: string;
  @Column('uuid') @ForeignKey(() => Person) payerId!: string;
  @Column('text') payerName!: string;
  @Column('uuid') @ForeignKey(() => ConversationRecord) conversationId!: string;
  @Column('text', { nullable: true }) costCentre!: string | null;
  @Column('text') channel!: PaymentChannel;
  @JsonColumn(moneySchema) amount!: Money;
  @JsonColumn(wordsSchema) title!: Words;
  @Column('text') status!: Payment['status'];
  @JsonColumn(wordsSchema) text!: Words;
  @Column('integer') revision!: number;
  @Column('text', { nullable: true }) codeUrl!: string | null;
  @Column('timestamptz') expiresAt!: Date;
  /** On the channel's clock, which decides the bill that it is on. */
  @Column('timestamptz', { nullable: true }) @Index() paidAt!: Date | null;
}

/** One booking's part of a payment. */
@Entity('payment_parts')
export class PartRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => PaymentRecord) paymentId!: string;
  @PrimaryColumn('uuid') @Index() bookingId!: string;
  /** Each refund is taken from it as it is decided, so no sum goes back twice. */
  @JsonColumn(moneySchema) held!: Money;
}

@Entity('refunds')
export class RefundRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => PaymentRecord) @Index() paymentId!: string;
  /** Null when the whole payment goes back. */
  @Column('uuid', { nullable: true }) bookingId!: string | null;
  @JsonColumn(moneySchema) amount!: Money;
  @JsonColumn(wordsSchema) reason!: Words;
  @Column('text') status!: Refund['status'];
  @Column('timestamptz') createdAt!: Date;
  /** On the channel's clock; null until the channel has taken it. */
  @Column('timestamptz', { nullable: true }) @Index() acceptedAt!: Date | null;
}
