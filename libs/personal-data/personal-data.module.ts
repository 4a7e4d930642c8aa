import { Module } from '@nestjs/common';
import { DeliveriesModule } from '#deliveries';
import { Abilities, PeopleModule } from '#people';
import { Erasure } from './erasure.js';
import { Exporting } from './exporting.js';
import { PersonalDataController } from './personal-data.controller.js';

@Module({
  imports: [DeliveriesModule, PeopleModule],
  controllers: [PersonalDataController],
  providers: [Erasure, Exporting],
})
export class PersonalDataModule {
  static readonly entities = [];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) => [
      { action: 'export', subject: 'OwnData' },
      ...(roles.includes('admin') ? [{ action: ['export', 'erase'], subject: 'PersonalData' }] : []),
    ]);
  }
}
