import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ConversationRecord } from '#conversations';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { tripBriefSchema, type TripBrief } from '#travel';

@Entity('trips')
export class TripRecord {
  /** Chosen by the run that began the trip, so that a resumed run names the same one. */
  @PrimaryColumn('text') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() ownerId!: string;
  /** Of its latest brief. */
  @Column('integer') revision!: number;
  @Column('timestamptz') createdAt!: Date;
}

/** Every revision is kept. */
@Entity('trip_briefs')
export class BriefRecord {
  @PrimaryColumn('text') @ForeignKey(() => TripRecord, { onDelete: 'CASCADE' }) tripId!: string;
  @PrimaryColumn('integer') revision!: number;
  @JsonColumn(tripBriefSchema) brief!: TripBrief;
  @Column('timestamptz') createdAt!: Date;
}

/** The trip that a conversation is about now. */
@Entity('current_trips')
export class CurrentTrip {
  @PrimaryColumn('uuid')
  @ForeignKey(() => ConversationRecord, { onDelete: 'CASCADE' })
  conversationId!: string;
  @Column('text') @ForeignKey(() => TripRecord, { onDelete: 'CASCADE' }) @Index() tripId!: string;
}
