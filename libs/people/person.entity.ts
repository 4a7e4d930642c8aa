import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Role } from '#contracts';
import { JsonColumn } from '#platform';
import { citySchema, type City } from '#travel';

@Entity('people')
@Index(['name', 'id'])
export class Person {
  @PrimaryColumn('uuid') id!: string;
  /** In lower case. */
  @Column('text', { unique: true }) email!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true, unique: true }) staffNumber!: string | null;
  /** Null for someone who cannot sign in with a password. */
  @Column('text', { nullable: true, select: false }) passwordHash?: string | null;
  @Column('text', { array: true }) roles!: Role[];
  /** One of the policy's grades; null takes its default. */
  @Column('text', { nullable: true }) grade!: string | null;
  @JsonColumn(citySchema, { nullable: true }) baseCity!: City | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Person) @Index() managerId!: string | null;
  @Column('text', { nullable: true }) @Index() department!: string | null;
  @Column('text', { nullable: true }) costCentre!: string | null;
  /** An account of the demo company. */
  @Column('boolean') sample!: boolean;
  /** False ends every sign-in and socket, and keeps the records. */
  @Column('boolean', { default: true }) active!: boolean;
  /** From then on the row only holds their id for the company's records. */
  @Column('timestamptz', { nullable: true }) erasedAt!: Date | null;
  /** Rises with each change by an admin, so that an edit of an older one is refused. */
  @Column('integer', { default: 1 }) revision!: number;
  @Column('timestamptz') createdAt!: Date;
}
