import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  draftRevisionSchema,
  policyDraftSchema,
  tablePreviewSchema,
  type PolicyDraft,
  type TablePreview,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { parseInput, Problem } from '#platform';
import { findGrade, mappingSchema } from '#policy';
import type { TableFile } from '#tables';
import { Drafts } from './drafts.js';
import { readFile } from './reading/read-file.js';
import { jsonPart, ReadingAllowance, SentFile, TakesFile } from './uploads.js';

const readingSchema = z.strictObject({
  currency: z.string().max(20).optional(),
  sheet: z.string().max(200).optional(),
  mapping: mappingSchema.optional(),
});
const importingSchema = readingSchema.extend({
  ...draftRevisionSchema.shape,
  grades: z.record(z.string(), z.array(z.string())).optional(),
  keepExisting: z.boolean().optional(),
  /** Go on though parts of the table cannot be read. */
  skipErrors: z.boolean().default(false),
});

/** The server keeps no upload: the file comes again with each correction, and with the import. */
@Controller('policy/draft/rates')
export class RateTableController {
  constructor(
    private readonly drafts: Drafts,
    private readonly allowance: ReadingAllowance,
  ) {}

  @Post('preview')
  @HttpCode(200)
  @Can('write', 'Policy', 'How each column and row of a rate table reads; changes nothing')
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: tablePreviewSchema })
  async preview(
    @SignedIn() caller: Caller,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<TablePreview> {
    const options = parseInput(jsonPart(readingSchema), part, 'options');
    await this.allowance.spend(caller, file);
    const preview = await readFile('ratesPreview', file, options);
    const { document } = await this.drafts.read(caller);
    const grades = preview.grades.map((name) => ({
      name,
      match: findGrade(document.grades, name)?.id ?? null,
    }));
    return { ...preview, grades };
  }

  @Post()
  @HttpCode(200)
  @Can('write', 'Policy', "Put a rate table's caps and allowances into the draft")
  @TakesFile('options')
  @ApiOkResponse({ standardSchema: policyDraftSchema })
  async import(
    @SignedIn() caller: Caller,
    @SentFile() file: TableFile,
    @Body('options') part: unknown,
  ): Promise<PolicyDraft> {
    const { revision, skipErrors, ...options } = parseInput(jsonPart(importingSchema), part, 'options');
    const { document } = await this.drafts.read(caller, revision);
    await this.allowance.spend(caller, file);
    const { policy, errors } = await readFile('rates', file, document, options);
    if (errors[0] && !skipErrors) {
      throw new Problem(422, 'table_has_errors', {
        zh: `表中有 ${errors.length} 处无法读取，未导入。${errors[0].zh}`,
        en: `Nothing was imported, because parts of the table cannot be read (${errors.length}). ${errors[0].en}`,
      });
    }
    await this.drafts.write(caller, revision, policy);
    return this.drafts.read(caller);
  }
}
