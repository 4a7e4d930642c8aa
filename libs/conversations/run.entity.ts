import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';
import { actionSchema, type Action, type EventData } from '#contracts';
import { JsonColumn } from '#platform';
import { ConversationRecord } from './conversation.entity.js';

/** A message, and the work of answering it. */
@Entity('runs')
@Unique(['conversationId', 'clientMessageId'])
@Index(['conversationId', 'seq'], { where: 'outcome IS NULL' })
@Index(['receivedAt', 'id'])
export class RunRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => ConversationRecord, { onDelete: 'CASCADE' }) conversationId!: string;
  /** Of its `message.received` event. */
  @Column('integer') seq!: number;
  @Column('text') clientMessageId!: string;
  @Column('text') text!: string;
  @JsonColumn(actionSchema, { nullable: true }) action!: Action | null;
  /** The API key that sent it, whose scopes bound the run. No foreign key: a key that is gone must not read as none. */
  @Column('uuid', { nullable: true }) keyId!: string | null;
  @Column('timestamptz') receivedAt!: Date;
  @Column('timestamptz', { nullable: true }) startedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) finishedAt!: Date | null;
  @Column('text', { nullable: true }) outcome!: EventData<'run.finished'>['outcome'] | null;
}

@Entity('journal_entries')
@Index(['runId', 'id'])
export class JournalRecord {
  /** Rises in the order of a run's commits. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: string;
  @Column('uuid') @ForeignKey(() => RunRecord, { onDelete: 'CASCADE' }) runId!: string;
  /** The `JOURNAL_VERSION` that wrote it. */
  @Column('integer') version!: number;
  @Column('timestamptz') at!: Date;
  /** These three repeat what is in `entry`, so that a list of runs need not open it. */
  @Column('text') agent!: string;
  @Column('integer') tokens!: number;
  @Column('text', { nullable: true }) fault!: string | null;
  /** json rather than jsonb, which reorders keys: a resumed run must read the same bytes. */
  @Column('json') entry!: unknown;
}
