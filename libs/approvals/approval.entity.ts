import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { dossierSchema, type ApprovalStatus, type Dossier } from '#contracts';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import type { ApproverRole } from '#policy';
import { wordsSchema, type LocalDate, type Words } from '#travel';
import { RequestRecord } from '#trips';

/** One step of the chain for one revision of a request. Only one of a request's steps is pending at a time. */
@Entity('approvals')
@Index(['requestId', 'revision', 'position'], { unique: true })
@Index(['status', 'askedAt'])
@Index(['decidedById', 'decidedAt'])
@Index(['approverIds'], { type: 'gin' })
export class ApprovalRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => RequestRecord, { onDelete: 'CASCADE' }) requestId!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('integer') revision!: number;
  @Column('integer') position!: number;
  @Column('text', { array: true }) roles!: ApproverRole[];
  @JsonColumn(wordsSchema) why!: Words;
  /** Who was asked, then each person it was escalated to. Any of them may decide. */
  @Column('uuid', { array: true }) approverIds!: string[];
  /** Those who travel. None of them decides, not even as a delegate. */
  @Column('uuid', { array: true }) travellerIds!: string[];
  @Column('text') status!: ApprovalStatus;
  /** The version that set the chain. */
  @Column('integer') policyVersion!: number;
  @JsonColumn(dossierSchema) dossier!: Dossier;
  /** When its turn came or, before that, when it was submitted. */
  @Column('timestamptz') askedAt!: Date;
  @Column('boolean') reminded!: boolean;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) decidedById!: string | null;
  @Column('timestamptz', { nullable: true }) decidedAt!: Date | null;
  @Column('text', { nullable: true }) comment!: string | null;
}

/** Someone who decides for an approver who is away. */
@Entity('delegations')
@Check('delegations_dates_check', 'start_date <= end_date')
export class DelegationRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) approverId!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() delegateId!: string;
  /** Both days are included, in `zone`. */
  @Column('date') startDate!: LocalDate;
  @Column('date') endDate!: LocalDate;
  @Column('text') zone!: string;
}
