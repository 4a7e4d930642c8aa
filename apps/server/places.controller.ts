import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import { Suppliers } from '#connections';
import { newPlaceSchema, pageSchema, savedPlaceSchema, type NewPlace, type SavedPlace } from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { SavedPlaces } from '#preferences';

/** Here rather than in its module, because the company's supplier helps to locate an address. */
@Controller('places')
export class PlacesController {
  constructor(
    private readonly suppliers: Suppliers,
    private readonly places: SavedPlaces,
  ) {}

  @Get()
  @Can('read', 'SavedPlace', 'List your saved places, all on one page')
  @ApiOkResponse({ standardSchema: pageSchema(savedPlaceSchema) })
  async list(@SignedIn() caller: Caller): Promise<Page<SavedPlace>> {
    return { items: await this.places.list(caller), next: null };
  }

  @Post()
  @Can('write', 'SavedPlace', 'Save a place by its address or coordinates')
  @ApiCreatedResponse({ standardSchema: savedPlaceSchema })
  async add(
    @SignedIn() caller: Caller,
    @Body({ schema: newPlaceSchema }) place: NewPlace,
  ): Promise<SavedPlace> {
    return this.places.save(caller, place, await this.suppliers.for(caller.person.id));
  }

  @Put(':id')
  @Can('write', 'SavedPlace', 'Change a saved place')
  @ApiOkResponse({ standardSchema: savedPlaceSchema })
  async change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: newPlaceSchema }) place: NewPlace,
  ): Promise<SavedPlace> {
    return this.places.save(caller, place, await this.suppliers.for(caller.person.id), id);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'SavedPlace', 'Delete a saved place')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.places.remove(caller, id);
  }
}
