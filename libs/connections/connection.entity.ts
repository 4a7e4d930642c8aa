import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { connectionTestSchema, quotaSchema, type ConnectionTest } from '#contracts';
import { Person } from '#people';
import { JsonColumn, SealedColumn } from '#platform';
import type { AccountState, Quota } from '#suppliers';

/** The address is part of it, so a key does not open for any other than the one that it was entered for. */
export function companyPlace({ id, address }: Pick<ConnectionRecord, 'id' | 'address'>): string {
  return `connection:${id}:${address}`;
}

export function personalPlace(key: Pick<PersonalKeyRecord, 'connectionId' | 'personId'>): string {
  return `personal-key:${key.connectionId}:${key.personId}`;
}

/** An outside service, as an admin has set it up. */
@Entity('connections')
export class ConnectionRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') service!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text') address!: string;
  @JsonColumn(z.record(z.string(), z.unknown())) options!: object;
  /** Null for the service's own. */
  @JsonColumn(quotaSchema, { nullable: true }) quota!: Quota | null;
  @Column('boolean') enabled!: boolean;
  /** The company's key. */
  @SealedColumn(companyPlace, { nullable: true }) sealed!: string | null;
  /** New with each key that is entered, and the same under any master key. */
  @Column('uuid', { nullable: true }) keyId!: string | null;
  @Column('timestamptz', { nullable: true }) keySetAt!: Date | null;
  @JsonColumn(connectionTestSchema, { nullable: true }) test!: ConnectionTest | null;
  /** Rises with each change, which is how every process knows to open it anew. */
  @Column('integer') revision!: number;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('personal_keys')
export class PersonalKeyRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => ConnectionRecord, { onDelete: 'CASCADE' }) connectionId!: string;
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() personId!: string;
  @SealedColumn(personalPlace) sealed!: string;
  @Column('uuid') keyId!: string;
  @Column('timestamptz') keySetAt!: Date;
  @JsonColumn(connectionTestSchema, { nullable: true }) test!: ConnectionTest | null;
}

/** The quota's counts and the breaker of one account. Here and not in Redis, since a day's count must not be lost. */
@Entity('account_usage')
export class UsageRecord {
  @PrimaryColumn('text') account!: string;
  @JsonColumn(z.unknown()) state!: AccountState;
}

/** It outlives a change of key, which does not refill the day's quota. */
export function accountId(connectionId: string, personId: string | null): string {
  return personId ? `${connectionId}:${personId}` : connectionId;
}
