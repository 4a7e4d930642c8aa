import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import { Suppliers } from '#connections';
import { newPlaceSchema, pageSchema, savedPlaceSchema, type NewPlace, type SavedPlace } from '#contracts';
import { geocoded } from '#destinations';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { SavedPlaces } from '#preferences';
import type { Supplier } from '#suppliers';
import { DestinationDesks } from './destination-desks.js';

/** Here rather than in its module, because a map service or the company's supplier helps to locate an address. */
@Controller('places')
export class PlacesController {
  constructor(
    private readonly suppliers: Suppliers,
    private readonly destinations: DestinationDesks,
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
    return this.places.save(caller, place, await this.locator(caller));
  }

  @Put(':id')
  @Can('write', 'SavedPlace', 'Change a saved place')
  @ApiOkResponse({ standardSchema: savedPlaceSchema })
  async change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: newPlaceSchema }) place: NewPlace,
  ): Promise<SavedPlace> {
    return this.places.save(caller, place, await this.locator(caller), id);
  }

  @Delete(':id')
  @HttpCode(204)
  @Can('write', 'SavedPlace', 'Delete a saved place')
  @ApiNoContentResponse()
  remove(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.places.remove(caller, id);
  }

  private async locator(caller: Caller): Promise<Pick<Supplier, 'locate'>> {
    const [supplier, { guide }] = await Promise.all([
      this.suppliers.for(caller.person.id),
      this.destinations.open(caller),
    ]);
    return {
      async locate(city, name) {
        const at = await geocoded(guide, city, name);
        return at ? { name, at } : supplier.locate(city, name);
      },
    };
  }
}
