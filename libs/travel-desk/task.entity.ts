import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import {
  bookedItemSchema,
  type BookedItem,
  deskResolutionSchema,
  namedPersonSchema,
  type DeskResolution,
  type DeskTask,
  type NamedPerson,
} from '#contracts';
import { ConversationRecord } from '#conversations';
import { JsonColumn } from '#platform';
import { moneySchema, wordsSchema, type Money, type Words } from '#travel';

@Entity('desk_tasks')
@Index(['status', 'dueAt'])
@Index(['kind', 'subject'], { unique: true, where: `status = 'open'` })
export class TaskRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: string;
  /** What it is about, such as a booking's id. One task of a kind is open for it at a time. */
  @Column('text') @Index() subject!: string;
  @Column('text') status!: DeskTask['status'];
  @JsonColumn(wordsSchema) title!: Words;
  @JsonColumn(wordsSchema) detail!: Words;
  @Column('uuid', { nullable: true }) bookingId!: string | null;
  @JsonColumn(bookedItemSchema, { nullable: true }) item!: BookedItem | null;
  /** The one that hears of the outcome. It is locked before the task is closed. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => ConversationRecord, { onDelete: 'SET NULL' })
  conversationId!: string | null;
  @JsonColumn(z.array(namedPersonSchema)) travellers!: NamedPerson[];
  @JsonColumn(moneySchema, { nullable: true }) amount!: Money | null;
  @JsonColumn(namedPersonSchema, { nullable: true }) owner!: NamedPerson | null;
  @Column('timestamptz') dueAt!: Date;
  @Column('boolean') sandbox!: boolean;
  @JsonColumn(deskResolutionSchema, { nullable: true }) resolution!: DeskResolution | null;
  @JsonColumn(namedPersonSchema, { nullable: true }) closedBy!: NamedPerson | null;
  @Column('timestamptz', { nullable: true }) closedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
