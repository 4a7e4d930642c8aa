import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';
import { auditDetailsSchema, type AuditArea, type AuditDetails } from '#contracts';
import { JsonColumn } from '#platform';
import { wordsSchema, type Words } from '#travel';

/** A trigger refuses every change and removal. No column is a foreign key, so entries outlive what they cite. */
@Entity('audit_entries')
@Index(['area', 'id'])
export class AuditRecord {
  /** A bigint, in the order of writing. */
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: string;
  @Column('timestamptz') @Index() at!: Date;
  /** Null for the system. */
  @Column('uuid', { nullable: true }) @Index() actorId!: string | null;
  @Column('text', { nullable: true }) keyId!: string | null;
  @Column('text') area!: AuditArea;
  @Column('text') action!: string;
  @Column('text') subjectType!: string;
  @Column('text') subjectId!: string;
  @Column('uuid', { nullable: true }) @Index() personId!: string | null;
  @JsonColumn(wordsSchema) summary!: Words;
  @JsonColumn(auditDetailsSchema) details!: AuditDetails;
}
