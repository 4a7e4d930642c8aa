import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Person } from '#people';
import type { LocalDate } from '#travel';

/** The database refuses to change or delete one. */
@Entity('policy_versions')
export class VersionRecord {
  @PrimaryColumn('integer') version!: number;
  @Column('date') effective!: LocalDate;
  /** Not jsonb, which would reorder tiers and currencies. Read it through `policySchema`. */
  @Column('json', { select: false }) document!: object;
  @Column('text') note!: string;
  /** Null for the sample that an install starts with. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) publisherId!: string | null;
  @Column('timestamptz') publishedAt!: Date;
}

/** Always one row. It outlives each draft, so that no revision is used twice. */
@Entity('policy_drafts')
export class DraftRecord {
  @PrimaryColumn('integer') revision!: number;
  /** Null while nothing has been changed since the latest version. */
  @Column('json', { nullable: true }) document!: object | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) editorId!: string | null;
  @Column('timestamptz') savedAt!: Date;
}
