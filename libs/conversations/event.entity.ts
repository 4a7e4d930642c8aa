import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { ConversationRecord } from './conversation.entity.js';

@Entity('events')
export class EventRecord {
  @PrimaryColumn('uuid')
  @ForeignKey(() => ConversationRecord, { onDelete: 'CASCADE' })
  conversationId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') type!: string;
  @Column('uuid', { nullable: true }) runId!: string | null;
  @Column('timestamptz') at!: Date;
  /** json rather than jsonb: it is only ever handed back, exactly as it was written. */
  @Column('json') data!: unknown;
}
