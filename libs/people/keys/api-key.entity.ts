import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn, type Relation } from 'typeorm';
import type { KeyKind, Scope } from '#contracts';
import { Person } from '../person.entity.js';

@Entity('api_keys')
export class ApiKeyRecord {
  @PrimaryColumn('uuid') id!: string;
  /** The SHA-256 of the key, which itself is never stored. */
  @Column('text', { unique: true }) digest!: string;
  @Column('text') ending!: string;
  /** For whom it acts. */
  @Column('uuid') @Index() personId!: string;
  @ManyToOne(() => Person, { onDelete: 'CASCADE' })
  @JoinColumn({ name: 'person_id' })
  person!: Relation<Person>;
  @Column('text') name!: string;
  @Column('text') kind!: KeyKind;
  @Column('text', { array: true }) scopes!: Scope[];
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) lastUsedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}
