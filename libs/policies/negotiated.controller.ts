import { Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  listImportSchema,
  listPreviewSchema,
  listReadingSchema,
  negotiatedKindSchema,
  type ListPreview,
  type NegotiatedKind,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { parseInput } from '#platform';
import type { TableFile } from '#tables';
import { Drafts } from './drafts.js';
import { mayImport } from './lists.js';
import { readFile } from './reading/read-file.js';
import { jsonPart, ReadingAllowance, SentFile, TakesFile } from './uploads.js';

const keeping = { keepExisting: z.boolean().default(false) };
const readingSchema = jsonPart(listReadingSchema.extend(keeping));
const importingSchema = jsonPart(listImportSchema.extend(keeping));

@Controller('policy/draft/negotiated/:kind')
export class NegotiatedController {
  constructor(
    private readonly drafts: Drafts,
    private readonly allowance: ReadingAllowance,
  ) {}

  @Post('preview')
  @HttpCode(200)
  @Can('write', 'Policy', 'What a list of negotiated hotels or routes would add and remove; changes nothing')
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: listPreviewSchema })
  async preview(
    @SignedIn() caller: Caller,
    @Param('kind', { schema: negotiatedKindSchema }) kind: NegotiatedKind,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<ListPreview> {
    const options = parseInput(readingSchema, part, 'options');
    await this.allowance.spend(caller, file);
    const { document } = await this.drafts.read(caller);
    return (await readFile('negotiated', file, kind, document, options)).preview;
  }

  @Post()
  @HttpCode(200)
  @Can('write', 'Policy', 'Put a list of negotiated hotels or routes into the draft')
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: listPreviewSchema })
  async import(
    @SignedIn() caller: Caller,
    @Param('kind', { schema: negotiatedKindSchema }) kind: NegotiatedKind,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<ListPreview> {
    const options = parseInput(importingSchema, part, 'options');
    await this.allowance.spend(caller, file);
    const { revision, document } = await this.drafts.read(caller);
    const { preview, policy } = await readFile('negotiated', file, kind, document, options);
    if (mayImport(preview, options) && policy) await this.drafts.write(caller, revision, policy);
    return preview;
  }
}
