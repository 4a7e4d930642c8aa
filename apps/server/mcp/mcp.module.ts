import { Module } from '@nestjs/common';
import { ConversationsModule } from '#conversations';
import { Abilities, PeopleModule } from '#people';
import { TripsModule } from '#trips';
import { MyTripsModule } from '../my-trips/my-trips.module.js';
import { McpController } from './mcp.controller.js';
import { McpTools } from './tools.js';

@Module({
  imports: [PeopleModule, ConversationsModule, TripsModule, MyTripsModule],
  controllers: [McpController],
  providers: [McpTools],
})
export class McpModule {
  static readonly entities = [];

  constructor(abilities: Abilities) {
    abilities.add(() => [{ action: 'use', subject: 'Mcp' }]);
  }
}
