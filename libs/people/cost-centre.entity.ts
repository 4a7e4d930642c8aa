import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from './person.entity.js';

@Entity('cost_centres')
export class CostCentreRecord {
  @PrimaryColumn('text') code!: string;
  @Column('text') name!: string;
  /** Approves what the policy sends to a cost centre's owner. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  ownerId!: string | null;
}
