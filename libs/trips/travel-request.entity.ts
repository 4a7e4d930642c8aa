import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { citySchema, type City, type LocalDate } from '#travel';

export type RequestStatus = 'submitted' | 'approved' | 'rejected' | 'withdrawn';

/** 差旅单: leave to travel. */
@Entity('travel_requests')
@Index(['ownerId', 'endDate'])
@Check('travel_requests_dates_check', 'start_date <= end_date')
export class TravelRequest {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('text') status!: RequestStatus;
  @JsonColumn(citySchema) origin!: City;
  /** In the order of the visits. */
  @JsonColumn(z.array(citySchema)) destinations!: City[];
  /** Both days are included. */
  @Column('date') startDate!: LocalDate;
  @Column('date') endDate!: LocalDate;
  @Column('text') purpose!: string;
  /** Everyone, the owner included. */
  @Column('integer') travellers!: number;
  @Column('timestamptz') createdAt!: Date;
}
