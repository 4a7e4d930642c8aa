import { Module } from '@nestjs/common';
import { Abilities, PeopleModule } from '#people';
import { PoliciesModule } from '#policies';
import { SetupController } from './setup.controller.js';

@Module({ imports: [PeopleModule, PoliciesModule], controllers: [SetupController] })
export class SetupModule {
  static readonly entities = [];

  constructor(abilities: Abilities) {
    abilities.add(({ roles }) => (roles.includes('admin') ? [{ action: 'read', subject: 'Setup' }] : []));
  }
}
