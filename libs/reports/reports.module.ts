import { Module } from '@nestjs/common';
import { Abilities, PeopleModule, type Grant } from '#people';
import { ModelPriceRecord } from './model-price.entity.js';
import { ModelPricesController } from './model-prices.controller.js';
import { ReportsController } from './reports.controller.js';
import { Views } from './view.js';

@Module({
  imports: [PeopleModule],
  controllers: [ModelPricesController, ReportsController],
  providers: [Views],
})
export class ReportsModule {
  static readonly entities = [ModelPriceRecord];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }): Grant[] => [
      // A line manager needs no role, and only the database knows who is one: `Views` refuses the others.
      { action: 'read', subject: 'Report' },
      ...(roles.includes('admin') || roles.includes('finance')
        ? [{ action: 'read', subject: ['CompanyReport', 'ModelPrice'] }]
        : []),
      ...(roles.includes('admin') ? [{ action: 'write', subject: 'ModelPrice' }] : []),
    ]);
  }
}
