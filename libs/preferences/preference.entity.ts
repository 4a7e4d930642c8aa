import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { preferenceSourceSchema, type PreferenceSource } from '#contracts';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import type { Preference } from '#travel';

@Entity('preferences')
export class PreferenceRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() ownerId!: string;
  @Column('text') topic!: Preference['topic'];
  /** Holds a loyalty number whole. */
  @Column('text') value!: string;
  @Column('text') stance!: Preference['stance'];
  @JsonColumn(preferenceSourceSchema) source!: PreferenceSource;
  @Column('timestamptz') savedAt!: Date;
}

/** A suggestion that was accepted or dismissed, and so is not made again. */
@Entity('answered_suggestions')
export class AnsweredSuggestion {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) ownerId!: string;
  @PrimaryColumn('text') topic!: Preference['topic'];
  @PrimaryColumn('text') value!: string;
}
