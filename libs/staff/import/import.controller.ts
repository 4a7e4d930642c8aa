import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { listImportSchema, listPreviewSchema, listReadingSchema, type ListPreview } from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { parseInput } from '#platform';
import { jsonPart, ReadingAllowance, SentFile, TakesFile } from '#policies';
import type { TableFile } from '#tables';
import { Importing } from './importing.js';

@Controller('people/import')
export class ImportController {
  constructor(
    private readonly importing: Importing,
    private readonly allowance: ReadingAllowance,
  ) {}

  @Post('preview')
  @HttpCode(200)
  @Can('write', 'Staff', 'Whom a staff list would add or change, and which rows are refused; changes nothing')
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: listPreviewSchema })
  async preview(
    @SignedIn() caller: Caller,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<ListPreview> {
    const reading = parseInput(jsonPart(listReadingSchema), part, 'options');
    await this.allowance.spend(caller, file);
    return this.importing.preview(file, reading);
  }

  @Post()
  @HttpCode(200)
  @Can('write', 'Staff', 'Import a staff list, all or nothing')
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: listPreviewSchema })
  async apply(
    @SignedIn() caller: Caller,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<ListPreview> {
    const options = parseInput(jsonPart(listImportSchema), part, 'options');
    await this.allowance.spend(caller, file);
    return this.importing.apply(caller, file, options);
  }
}
