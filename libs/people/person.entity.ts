import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Role } from '#contracts';
import { JsonColumn } from '#platform';
import { citySchema, type City } from '#travel';

@Entity('people')
export class Person {
  @PrimaryColumn('uuid') id!: string;
  /** In lower case. */
  @Column('text', { unique: true }) email!: string;
  @Column('text') name!: string;
  /** Null for someone who cannot sign in with a password. */
  @Column('text', { nullable: true, select: false }) passwordHash?: string | null;
  @Column('text', { array: true }) roles!: Role[];
  /** One of the policy's grades; null takes its default. */
  @Column('text', { nullable: true }) grade!: string | null;
  @JsonColumn(citySchema, { nullable: true }) baseCity!: City | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) @Index() managerId!: string | null;
  @Column('text', { nullable: true }) department!: string | null;
  @Column('text', { nullable: true }) costCentre!: string | null;
  /** An account of the demo company. */
  @Column('boolean') sample!: boolean;
  /** False ends every sign-in and socket, and keeps the records. */
  @Column('boolean', { default: true }) active!: boolean;
  @Column('timestamptz') createdAt!: Date;
}
