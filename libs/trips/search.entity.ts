import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { searchResultSchema, type Instant, type SearchResult } from '#travel';
import { TripRecord } from './trip.entity.js';

/** A supplier's answer, as it was given. */
@Entity('searches')
@Index(['tripId', 'key', 'serial'])
export class SearchRecord {
  @PrimaryColumn('text') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @Column('text') @ForeignKey(() => TripRecord, { onDelete: 'CASCADE' }) tripId!: string;
  @Column('text') key!: string;
  /** Orders searches, which can share a time. */
  @Column({ type: 'bigint', generated: 'identity', generatedIdentity: 'BY DEFAULT' }) serial!: string;
  /** Text, which keeps the offset. */
  @Column('text') searchedAt!: Instant;
  @JsonColumn(searchResultSchema) result!: SearchResult;
  @Column('timestamptz') @Index() keepUntil!: Date;
}
