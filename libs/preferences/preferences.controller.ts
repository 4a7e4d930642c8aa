import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  keptPreferenceSchema,
  newPreferenceSchema,
  pageSchema,
  savedPreferenceSchema,
  type KeptPreference,
  type SavedPreference,
} from '#contracts';
import { readTyped } from '#likings';
import { Caller, Can, SignedIn } from '#people';
import { Problem, type Page } from '#platform';
import type { Preference } from '#travel';
import { Preferences } from './preferences.js';

function read(typed: Preference): Preference {
  const reading = readTyped(typed);
  if ('fault' in reading) throw Problem.badInput(reading.fault);
  return reading.preference;
}

@Controller('preferences')
export class PreferencesController {
  constructor(private readonly preferences: Preferences) {}

  @Get()
  @Can('read', 'Preference', 'List your lasting preferences, all on one page')
  @ApiOkResponse({ standardSchema: pageSchema(keptPreferenceSchema) })
  async list(@SignedIn() caller: Caller): Promise<Page<KeptPreference>> {
    return { items: await this.preferences.list(caller), next: null };
  }

  @Post()
  @Can('write', 'Preference', 'Add a preference; it replaces those that it contradicts')
  @ApiCreatedResponse({ standardSchema: savedPreferenceSchema })
  add(
    @SignedIn() caller: Caller,
    @Body({ schema: newPreferenceSchema }) typed: Preference,
  ): Promise<SavedPreference> {
    return this.preferences.save(caller, read(typed), { kind: 'page' });
  }

  @Put(':id')
  @Can('write', 'Preference', 'Change a preference')
  @ApiOkResponse({ standardSchema: savedPreferenceSchema })
  change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: newPreferenceSchema }) typed: Preference,
  ): Promise<SavedPreference> {
    return this.preferences.save(caller, read(typed), { kind: 'page' }, id);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'Preference', 'Delete a preference')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.preferences.remove(caller, id);
  }
}
