import { Module } from '@nestjs/common';
import { Workers } from '#platform';
import { Retention } from './retention.js';

@Module({ providers: [Retention] })
export class RetentionModule {
  static readonly entities = [];

  constructor(workers: Workers, retention: Retention) {
    workers.addChore('Removing records past their retention', () => retention.apply());
  }
}
