import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { BookingRecord } from '#bookings';
import { disruptionSchema, type Disruption, type DisruptionKind } from '#contracts';
import { JsonColumn } from '#platform';
import { flightStatusSchema, type FlightStatus } from '#suppliers';
import type { LocalDate } from '#travel';

/** One real flight that somebody has booked. The row is what keeps a second job from watching it. */
@Entity('flight_watches')
export class WatchRecord {
  @PrimaryColumn('text') flight!: string;
  @Column('date') date!: LocalDate;
  /** The source's last answer. */
  @JsonColumn(flightStatusSchema, { nullable: true }) status!: FlightStatus | null;
}

/** Its key is what tells a traveller only once. */
@Entity('disruptions')
export class DisruptionRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => BookingRecord, { onDelete: 'CASCADE' }) bookingId!: string;
  /** A booking that is changed has another flight, which may go wrong in its turn. */
  @PrimaryColumn('text') flight!: string;
  @PrimaryColumn('text') kind!: DisruptionKind;
  @JsonColumn(disruptionSchema) told!: Disruption;
}
