import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { Arrangers } from './arrangers.js';
import { Documents } from './documents.js';
import { ArrangementRecord, DocumentRecord } from './traveller.entity.js';
import { TravellersController } from './travellers.controller.js';

@Module({
  imports: [PeopleModule],
  controllers: [TravellersController],
  providers: [Arrangers, Documents],
  exports: [Arrangers, Documents],
})
export class TravellersModule {
  static readonly entities = [ArrangementRecord, DocumentRecord];

  constructor(abilities: Abilities) {
    // Whose record it may be is a matter of who has named whom, which `Arrangers` reads at each use.
    abilities.add(() => [{ action: ['read', 'write'], subject: 'Traveller' }]);
  }
}
