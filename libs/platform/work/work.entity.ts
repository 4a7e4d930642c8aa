import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** Something still to be done. The row goes when it has been. */
@Entity('pending_work')
@Index(['dueAt'], { where: 'failed_at IS NULL' })
export class WorkRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') kind!: string;
  @Column('jsonb') payload!: unknown;
  /** On the database's clock. A worker keeps it just ahead while it works, so a dead worker's row falls due again. */
  @Column('timestamptz') dueAt!: Date;
  /** Counted as each begins, so that a crash counts too. */
  @Column('integer', { default: 0 }) attempts!: number;
  /** How far the work had got when `attempts` last began again. */
  @Column('integer', { default: 0 }) progress!: number;
  /** Names the attempt under way; an overtaken worker's updates match nothing. */
  @Column('uuid', { nullable: true }) claim!: string | null;
  @Column('text', { nullable: true }) lastError!: string | null;
  /** Set when the attempts ran out. The row stays for an operator to see. */
  @Column('timestamptz', { nullable: true }) failedAt!: Date | null;
}
