import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from '#people';

/** Counted as each call ends, so it includes a call whose step a crash or a stop kept out of the journal. */
@Entity('model_use')
export class ModelUseRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  /** In the zone of the person's base city. */
  @PrimaryColumn('date') day!: string;
  @Column('bigint') tokens!: string;
}
