import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Delivery, DeliveryChannel } from '#contracts';
import { JsonColumn, SealedColumn } from '#platform';
import { wordsSchema, type Words } from '#travel';

/** A mail, a bot's message or a webhook's event, from the moment that its cause commits. */
@Entity('deliveries')
@Index(['status', 'createdAt'])
export class DeliveryRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') channel!: DeliveryChannel;
  @Column('uuid', { nullable: true }) @Index() endpointId!: string | null;
  /** Whom it is to, or about. */
  @Column('uuid', { nullable: true })
  @ForeignKey('people', { onDelete: 'CASCADE' })
  @Index()
  personId!: string | null;
  @Column('text') recipient!: string;
  @Column('text') kind!: string;
  /** Text with the ids of the records that it tells of, where its body lacks them. Erasure finds it by those. */
  @Column('text', { nullable: true }) cause!: string | null;
  /** Null once a mail has gone: it may hold a secret link. */
  @SealedColumn<DeliveryRecord>(({ id }) => placeOfBody(id), { nullable: true }) sealedBody!: string | null;
  @Column('text') status!: Delivery['status'];
  /** Rises when an admin sends it again, which overtakes the work of earlier rounds. */
  @Column('integer') round!: number;
  @Column('integer') attempts!: number;
  @JsonColumn(wordsSchema, { nullable: true }) error!: Words | null;
  @Column('timestamptz', { nullable: true }) nextAttemptAt!: Date | null;
  /** After this it is no use, and is not sent. */
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  @Column('timestamptz') @Index() createdAt!: Date;
}

export function placeOfBody(id: string): string {
  return `delivery:${id}`;
}
