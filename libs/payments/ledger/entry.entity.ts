import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { namedPersonSchema, type Account, type LedgerEntry, type NamedPerson } from '#contracts';
import { JsonColumn } from '#platform';
import { wordsSchema, type Words } from '#travel';

/** The database refuses to change or delete one. It has no foreign keys, since it outlives what it records. */
@Entity('ledger_entries')
@Index(['at', 'id'])
export class EntryRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { unique: true }) cause!: string;
  @Column('text') kind!: LedgerEntry['kind'];
  @Column('text') debit!: Account;
  @Column('text') credit!: Account;
  @Column('bigint', { transformer: { to: (minor: number) => minor, from: Number } }) minor!: number;
  @Column('text') currency!: string;
  @Column('text', { nullable: true }) costCentre!: string | null;
  @JsonColumn(namedPersonSchema) person!: NamedPerson;
  @Column('uuid', { nullable: true }) @Index() bookingId!: string | null;
  @JsonColumn(wordsSchema) text!: Words;
  @Column('boolean') sandbox!: boolean;
  @Column('timestamptz') at!: Date;
}
