import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  arrangerSchema,
  documentKindSchema,
  maskedDocumentSchema,
  newArrangerSchema,
  newDocumentSchema,
  pageSchema,
  travellerProfileSchema,
  type Arranger,
  type DocumentKind,
  type MaskedDocument,
  type NewArranger,
  type NewDocument,
  type TravellerProfile,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Arrangers } from './arrangers.js';
import { Documents } from './documents.js';

@Controller()
export class TravellersController {
  constructor(
    private readonly documents: Documents,
    private readonly arrangers: Arrangers,
  ) {}

  @Get('travellers')
  @Can('read', 'Traveller', 'List yourself and those whom you book for, with masked documents')
  @ApiOkResponse({ standardSchema: pageSchema(travellerProfileSchema) })
  async list(@SignedIn() caller: Caller): Promise<Page<TravellerProfile>> {
    return { items: await this.documents.profiles(caller), next: null };
  }

  @Post('travellers/:id/documents')
  @Can('write', 'Traveller', 'Enter or replace an ID card or a passport; your own id is `me`')
  @ApiCreatedResponse({ standardSchema: maskedDocumentSchema })
  save(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: newDocumentSchema }) document: NewDocument,
  ): Promise<MaskedDocument> {
    return this.documents.save(caller, id, document);
  }

  @Delete('travellers/:id/documents/:kind')
  @HttpCode(204)
  @Can('write', 'Traveller', 'Remove a document')
  remove(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Param('kind', { schema: documentKindSchema }) kind: DocumentKind,
  ): Promise<void> {
    return this.documents.remove(caller, id, kind);
  }

  @Get('arrangers')
  @Can('read', 'Traveller', 'List those who may book for you')
  @ApiOkResponse({ standardSchema: pageSchema(arrangerSchema) })
  async listArrangers(@SignedIn() caller: Caller): Promise<Page<Arranger>> {
    return { items: await this.arrangers.of(caller), next: null };
  }

  @Post('arrangers')
  @Can('write', 'Traveller', 'Let a colleague book for you')
  @ApiCreatedResponse({ standardSchema: arrangerSchema })
  name(
    @SignedIn() caller: Caller,
    @Body({ schema: newArrangerSchema }) { email }: NewArranger,
  ): Promise<Arranger> {
    return this.arrangers.name(caller, email);
  }

  @Delete('arrangers/:id')
  @HttpCode(204)
  @Can('write', 'Traveller', 'Stop a colleague from booking for you')
  removeArranger(@SignedIn() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.arrangers.remove(caller, id);
  }
}
