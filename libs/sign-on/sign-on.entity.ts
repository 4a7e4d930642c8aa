import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import type { LinkPurpose } from '#contracts';
import { Person } from '#people';

@Entity('password_links')
export class PasswordLinkRecord {
  /** The SHA-256 of the token, which itself is never stored. */
  @PrimaryColumn('text') digest!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() personId!: string;
  /** Their address when it was made. Once that is corrected, a link that went to the wrong one is dead. */
  @Column('text') email!: string;
  @Column('text') purpose!: LinkPurpose;
  @Column('timestamptz') expiresAt!: Date;
}

/** A person's account at a sign-on provider. An address can pass to someone else; a subject cannot. */
@Entity('sign_on_identities')
@Unique(['personId', 'issuer'])
export class IdentityRecord {
  @PrimaryColumn('text') issuer!: string;
  @PrimaryColumn('text') subject!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  @Column('timestamptz') linkedAt!: Date;
}
