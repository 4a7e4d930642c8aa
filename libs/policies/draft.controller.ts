import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  draftReviewSchema,
  draftRevisionSchema,
  policyDraftSchema,
  policyProblemsSchema,
  policyYamlSchema,
  publishDraftSchema,
  startDraftSchema,
  type DraftReview,
  type PolicyDraft,
  type PolicyProblem,
  type PublishDraft,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { parseInput } from '#platform';
import { checkPolicy, policyToYaml, type Policy } from '#policy';
import type { TableFile } from '#tables';
import { Drafts } from './drafts.js';
import { readExample } from './examples.js';
import { Policies } from './policies.js';
import { Publishing } from './publishing.js';
import { readFile } from './reading/read-file.js';
import { jsonPart, ReadingAllowance, SentFile, TakesFile } from './uploads.js';

const PROBLEMS_LISTED = 100;
const revisionPartSchema = jsonPart(draftRevisionSchema.shape.revision);

/** Undefined for anything but JSON. */
function jsonIn({ bytes }: TableFile): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

@Controller('policy/draft')
export class DraftController {
  constructor(
    private readonly drafts: Drafts,
    private readonly policies: Policies,
    private readonly publishing: Publishing,
    private readonly allowance: ReadingAllowance,
  ) {}

  @Get()
  @Can('write', 'Policy', 'The draft of the next version')
  @ApiOkResponse({ standardSchema: policyDraftSchema })
  read(@SignedIn() caller: Caller): Promise<PolicyDraft> {
    return this.drafts.read(caller);
  }

  @Get('yaml')
  @Can('write', 'Policy', 'The draft as YAML')
  @ApiOkResponse({ standardSchema: policyYamlSchema.extend(draftRevisionSchema.shape) })
  async yaml(@SignedIn() caller: Caller): Promise<{ revision: number; yaml: string }> {
    const { revision, document } = await this.drafts.read(caller);
    return { revision, yaml: policyToYaml(document) };
  }

  @Post()
  @HttpCode(200)
  @Can('write', 'Policy', 'Replace the draft with a policy in YAML or JSON')
  @TakesFile('revision')
  @ApiOkResponse({ standardSchema: policyDraftSchema })
  async save(
    @SignedIn() caller: Caller,
    @SentFile() file: TableFile,
    @Body('revision') part: unknown,
  ): Promise<PolicyDraft> {
    const revision = parseInput(revisionPartSchema, part, 'revision');
    // What the forms send is quick to read. Anything else takes the slow way, which gives each fault's line.
    let { policy } = checkPolicy(jsonIn(file));
    if (!policy) {
      await this.allowance.spend(caller, file);
      policy = await readFile('document', file);
    }
    return this.replace(caller, revision, policy);
  }

  @Post('check')
  @HttpCode(200)
  @Can('write', 'Policy', 'The faults of a policy in JSON, each with the path of its field')
  @TakesFile()
  @ApiOkResponse({ standardSchema: policyProblemsSchema })
  check(@SentFile() file: TableFile): { problems: PolicyProblem[] } {
    return { problems: checkPolicy(jsonIn(file)).problems.slice(0, PROBLEMS_LISTED) };
  }

  @Post('start')
  @HttpCode(200)
  @Can('write', 'Policy', 'Replace the draft with a shipped example or a published version')
  @ApiOkResponse({ standardSchema: policyDraftSchema })
  async start(
    @SignedIn() caller: Caller,
    @Body({ schema: startDraftSchema }) { revision, from }: z.infer<typeof startDraftSchema>,
  ): Promise<PolicyDraft> {
    const policy = await (typeof from === 'number' ? this.policies.version(from) : readExample(from));
    return this.replace(caller, revision, policy);
  }

  @Post('discard')
  @HttpCode(200)
  @Can('write', 'Policy', 'Put the draft back to the latest version')
  @ApiOkResponse({ standardSchema: policyDraftSchema })
  discard(
    @SignedIn() caller: Caller,
    @Body({ schema: draftRevisionSchema }) { revision }: z.infer<typeof draftRevisionSchema>,
  ): Promise<PolicyDraft> {
    return this.replace(caller, revision, null);
  }

  @Get('review')
  @Can('write', 'Policy', 'How the draft differs from the version in force, and whether it can be published')
  @ApiOkResponse({ standardSchema: draftReviewSchema })
  review(@SignedIn() caller: Caller): Promise<DraftReview> {
    return this.publishing.review(caller);
  }

  @Post('publish')
  @Can('write', 'Policy', 'Publish the draft as the next version')
  @ApiCreatedResponse({ standardSchema: z.object({ version: z.int() }) })
  async publish(
    @SignedIn() caller: Caller,
    @Body({ schema: publishDraftSchema }) body: PublishDraft,
  ): Promise<{ version: number }> {
    return { version: await this.publishing.publish(caller, body) };
  }

  private async replace(caller: Caller, revision: number, policy: Policy | null): Promise<PolicyDraft> {
    await this.drafts.write(caller, revision, policy);
    return this.drafts.read(caller);
  }
}
