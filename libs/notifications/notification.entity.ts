import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { wordsSchema, type Language, type Words } from '#travel';

@Entity('notifications')
@Unique(['personId', 'key'])
@Index(['personId', 'createdAt'])
export class NotificationRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  /** Names the cause. A person hears of each once. */
  @Column('text') key!: string;
  @Column('text') kind!: string;
  @JsonColumn(wordsSchema) title!: Words;
  @JsonColumn(wordsSchema) body!: Words;
  /** The portal's page for it, from the first slash. */
  @Column('text') path!: string;
  @Column('timestamptz', { nullable: true }) readAt!: Date | null;
  @Column('timestamptz') @Index() createdAt!: Date;
}

/** The language in which someone last used the portal. */
@Entity('mail_languages')
export class MailLanguageRecord {
  @PrimaryColumn('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) personId!: string;
  @Column('text') language!: Language;
}
