import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { DocumentKind } from '#contracts';
import { Person } from '#people';
import { SealedColumn } from '#platform';
import type { LocalDate } from '#travel';

export function placeOf({ personId, kind }: Pick<DocumentRecord, 'personId' | 'kind'>): string {
  return `document:${personId}:${kind}`;
}

@Entity('traveller_documents')
export class DocumentRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  @PrimaryColumn('text') kind!: DocumentKind;
  @Column('text') name!: string;
  @Column('text') masked!: string;
  @Column('date', { nullable: true }) expiresOn!: LocalDate | null;
  /** The whole form, encrypted. It begins with its key's id. */
  @SealedColumn(placeOf) sealed!: string;
  @Column('timestamptz') updatedAt!: Date;
}

/** The traveller lets the arranger book for them. */
@Entity('arrangements')
export class ArrangementRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) travellerId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() arrangerId!: string;
  @Column('timestamptz') createdAt!: Date;
}
