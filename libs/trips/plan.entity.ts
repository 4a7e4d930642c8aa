import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { JsonColumn } from '#platform';
import { planSchema, type Plan } from '#travel';
import { TripRecord } from './trip.entity.js';

/** A plan as it was shown. It never changes: planning again adds another. */
@Entity('plans')
export class PlanRecord {
  @PrimaryColumn('text') id!: string;
  @Column('text') @ForeignKey(() => TripRecord, { onDelete: 'CASCADE' }) @Index() tripId!: string;
  /** Of the brief that it answers. */
  @Column('integer') revision!: number;
  /** Orders a trip's plans, which can share a time. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'BY DEFAULT' }) serial!: string;
  @JsonColumn(planSchema) plan!: Plan;
  @Column('timestamptz') createdAt!: Date;
}
