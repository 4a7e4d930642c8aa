import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { RequestRecord } from '#trips';

/** Ties the office system's id to a travel request. */
@Entity('office_requests')
export class OfficeRequestRecord {
  @PrimaryColumn('text') externalId!: string;
  /** Null when the withdrawal came first, so that the push which it overtook is refused. */
  @Column('uuid', { nullable: true, unique: true })
  @ForeignKey(() => RequestRecord, { onDelete: 'CASCADE' })
  requestId!: string | null;
  /** A whole number; a double holds every one that JSON can. */
  @Column('double precision', { nullable: true }) version!: number | null;
  /** Of the last push. A repeat is told by this, since the request may have changed here since. */
  @Column('text', { nullable: true }) fingerprint!: string | null;
}
