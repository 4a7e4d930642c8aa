import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { WebhookEventType } from '#contracts';
import { SealedColumn } from '#platform';

export function placeOf(part: 'address' | 'secret', { id }: { id: string }): string {
  return `webhook-${part}:${id}`;
}

@Entity('webhooks')
export class WebhookRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  /** Without its query, to show. */
  @Column('text') address!: string;
  @SealedColumn<WebhookRecord>((row) => placeOf('address', row)) sealedAddress!: string;
  @SealedColumn<WebhookRecord>((row) => placeOf('secret', row)) sealedSecret!: string;
  /** Null for every type. */
  @Column('text', { array: true, nullable: true }) events!: WebhookEventType[] | null;
  @Column('timestamptz') createdAt!: Date;
}
