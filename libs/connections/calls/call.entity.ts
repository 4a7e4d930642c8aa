import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { z } from 'zod';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import type { Enquiry, Purpose } from '#suppliers';
import { wordsSchema, type Words } from '#travel';

/** One request to an outside service, masked. It outlives its connection, until it is too old. */
@Entity('supplier_calls')
@Index(['connectionId', 'id'])
export class CallRecord {
  /** A bigint, in the order in which the calls ended. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: string;
  @Column('uuid') connectionId!: string;
  @Column('text') service!: string;
  /** Whose own key it used. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!:
    string | null;
  @Column('text', { nullable: true }) @Index() traceId!: string | null;
  @Column('text', { nullable: true }) @Index() enquiryId!: string | null;
  @Column('text', { nullable: true }) enquiry!: Enquiry['kind'] | null;
  @Column('text') purpose!: Purpose;
  @Column('timestamptz') @Index() at!: Date;
  @Column('integer') durationMs!: number;
  @Column('boolean') sent!: boolean;
  @Column('text') operation!: string;
  @Column('integer', { nullable: true }) status!: number | null;
  @JsonColumn(wordsSchema, { nullable: true }) fault!: Words | null;
  /** The connection as it was then, for a replay. */
  @Column('text') address!: string;
  @JsonColumn(z.record(z.string(), z.unknown())) options!: object;
  /** A `RecordedCall` as JSON. Text, since jsonb refuses some of what a service may send. */
  @Column('text', { select: false }) recorded!: string;
}
