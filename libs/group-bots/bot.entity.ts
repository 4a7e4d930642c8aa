import { Column, Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { BotVendor } from '#contracts';
import { JsonColumn, SealedColumn } from '#platform';
import type { Language } from '#travel';

export function placeOfAccess({ id }: { id: string }): string {
  return `group-bot:${id}`;
}

@Entity('group_bots')
export class BotRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') vendor!: BotVendor;
  @Column('text') host!: string;
  @Column('boolean') signed!: boolean;
  @Column('text') language!: Language;
  /** Its address and its secret, as JSON. */
  @SealedColumn<BotRecord>(placeOfAccess) sealedAccess!: string;
  /** When its latest messages left, in epoch milliseconds. Here, every worker counts against one rate. */
  @JsonColumn(z.array(z.number())) sent!: number[];
  @Column('timestamptz') createdAt!: Date;
}
