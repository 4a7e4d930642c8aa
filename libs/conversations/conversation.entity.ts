import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Person } from '#people';

@Entity('conversations')
@Index(['ownerId', 'updatedAt', 'id'])
export class ConversationRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('text', { nullable: true }) title!: string | null;
  /** The agent that answered last. */
  @Column('text', { nullable: true }) activeAgent!: string | null;
  /** The number of the last event. Its row lock makes events commit in order, with no gap. */
  @Column('integer', { default: 0 }) lastSeq!: number;
  /** Rises with each lease, so that the writes of an earlier holder are refused. */
  @Column('integer', { default: 0 }) leaseEpoch!: number;
  /** On the database's clock; null when nobody holds the lease. */
  @Column('timestamptz', { nullable: true }) leaseUntil!: Date | null;
  /** Its contents were removed, and the row stayed for a record of money that refers to it. */
  @Column('boolean', { default: false }) emptied!: boolean;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}
