import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { z } from 'zod';
import {
  namedPersonSchema,
  requestTermsSchema,
  selectionSchema,
  type NamedPerson,
  type RequestStatus,
  type RequestStep,
  type RequestTerms,
  type Selection,
} from '#contracts';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import {
  citySchema,
  moneySchema,
  wordsSchema,
  type City,
  type LocalDate,
  type Money,
  type Words,
} from '#travel';
import { TripRecord } from './trip.entity.js';

/** 差旅单: leave to travel. Its own columns are the terms that it asks for now. */
@Entity('travel_requests')
@Index(['ownerId', 'endDate'])
@Check('travel_requests_dates_check', 'start_date <= end_date')
export class RequestRecord implements RequestTerms {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('text') status!: RequestStatus;
  @Column('integer') revision!: number;
  @JsonColumn(citySchema) origin!: City;
  @JsonColumn(z.array(citySchema)) destinations!: City[];
  @Column('date') startDate!: LocalDate;
  @Column('date') endDate!: LocalDate;
  @Column('text') purpose!: string;
  @Column('integer') travellers!: number;
  @Column('text', { nullable: true }) costCentre!: string | null;
  @JsonColumn(moneySchema, { nullable: true }) cost!: Money | null;
  @JsonColumn(selectionSchema, { nullable: true }) selection!: Selection | null;
  /** As they were last approved. Tolerances are measured from these, so small changes cannot add up. */
  @JsonColumn(requestTermsSchema, { nullable: true }) approvedTerms!: RequestTerms | null;
  /** The approved terms with the changes tolerated since. They hold while a larger change is decided. */
  @JsonColumn(requestTermsSchema, { nullable: true }) standingTerms!: RequestTerms | null;
  @Column('boolean') bookedFirst!: boolean;
  @Column('text', { nullable: true })
  @ForeignKey(() => TripRecord, { onDelete: 'SET NULL' })
  @Index()
  tripId!: string | null;
  /** Where it was last submitted from. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => ConversationRecord, { onDelete: 'SET NULL' })
  conversationId!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}

/** One line of a request's history. It never changes. */
@Entity('request_steps')
export class RequestStepRecord {
  /** Orders steps, which can share a time. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) serial!: string;
  @Column('uuid') @ForeignKey(() => RequestRecord, { onDelete: 'CASCADE' }) @Index() requestId!: string;
  @Column('text') step!: RequestStep;
  @Column('integer') revision!: number;
  @JsonColumn(namedPersonSchema, { nullable: true }) actor!: NamedPerson | null;
  @JsonColumn(wordsSchema) text!: Words;
  @Column('text', { nullable: true }) comment!: string | null;
  @Column('integer', { nullable: true }) policyVersion!: number | null;
  @Column('timestamptz') at!: Date;
}
