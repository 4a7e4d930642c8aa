import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { confirmationCardSchema, type ConfirmationCard, type ConfirmationStatus } from '#contracts';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { wordsSchema, type Words } from '#travel';

@Entity('confirmations')
export class ConfirmationRecord {
  @PrimaryColumn('uuid') id!: string;
  /** Orders a conversation's cards, which can share a time. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'BY DEFAULT' }) serial!: string;
  /** The person who asked. Nobody else can see or answer it. */
  @Column('uuid') @ForeignKey(() => Person) ownerId!: string;
  @Column('uuid') @ForeignKey(() => ConversationRecord) @Index() conversationId!: string;
  @Column('text') kind!: string;
  /** A newer card of the same kind and subject, in the same conversation, voids this one. */
  @Column('text') subject!: string;
  @Column('text') status!: ConfirmationStatus;
  @JsonColumn(wordsSchema) text!: Words;
  @JsonColumn(confirmationCardSchema) card!: ConfirmationCard;
  /** What its kind needs to carry it out. */
  @JsonColumn(z.unknown()) payload!: object;
  @Column('timestamptz', { nullable: true }) closedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
