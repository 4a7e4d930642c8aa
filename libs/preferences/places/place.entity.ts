import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { SavedPlace } from '#contracts';
import { Person } from '#people';
import { JsonColumn } from '#platform';
import { citySchema, coordinatesSchema, wordsSchema, type City, type Coordinates, type Words } from '#travel';

@Entity('saved_places')
export class PlaceRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Person, { onDelete: 'CASCADE' }) @Index() ownerId!: string;
  @Column('text') name!: string;
  @JsonColumn(citySchema) city!: City;
  @Column('text') address!: string;
  @JsonColumn(coordinatesSchema, { nullable: true }) at!: Coordinates | null;
  @Column('text') precision!: SavedPlace['precision'];
  @JsonColumn(wordsSchema, { nullable: true }) matched!: Words | null;
}
