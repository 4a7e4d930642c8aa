import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ModelPrice } from '#contracts';

/** For a million tokens, as an admin entered it. It can be finer than a minor unit, so it is not `Money`. */
@Entity('model_prices')
export class ModelPriceRecord implements ModelPrice {
  @PrimaryColumn('text') model!: string;
  @Column('text') currency!: string;
  @Column('numeric') input!: string;
  @Column('numeric') cached!: string;
  @Column('numeric') output!: string;
}
