import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from '#people';

/** Counted as each call ends, so it includes a call whose step a crash or a stop kept out of the journal. */
@Entity('model_use')
export class ModelUseRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  /** In the zone of the person's base city. */
  @PrimaryColumn('date') day!: string;
  /** The one that answered. Empty when it was not recorded, and then neither were the parts below. */
  @PrimaryColumn('text', { default: '' }) model!: string;
  @Column('bigint') tokens!: string;
  /** Parts of `tokens`: the input that the provider had cached, and the output with its reasoning. */
  @Column('bigint', { default: 0 }) cached!: string;
  @Column('bigint', { default: 0 }) output!: string;
}
