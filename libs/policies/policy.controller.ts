import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { z } from 'zod';
import {
  ownPolicySchema,
  pageQuerySchema,
  pageSchema,
  policyChangesSchema,
  policyQuerySchema,
  policyVersionSchema,
  policyYamlSchema,
  type OwnPolicy,
  type PolicyChanges,
  type PolicyField,
  type PolicyVersion,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Clock, type Page } from '#platform';
import { policyForm, policyToYaml } from '#policy';
import { ownPolicy } from './own-policy.js';
import { Policies } from './policies.js';
import { Publishing } from './publishing.js';

const versionSchema = z.coerce.number().pipe(z.int32());
const versionsQuerySchema = pageQuerySchema.extend({ cursor: versionSchema.optional() });

@Controller('policy')
export class PolicyController {
  constructor(
    private readonly policies: Policies,
    private readonly publishing: Publishing,
    private readonly clock: Clock,
  ) {}

  @Get()
  @Can('read', 'Policy', 'The clauses in force for your grade, or those that match `q`')
  @ApiOkResponse({ standardSchema: ownPolicySchema })
  async own(
    @SignedIn() caller: Caller,
    @Query({ schema: policyQuerySchema }) { q }: z.infer<typeof policyQuerySchema>,
  ): Promise<OwnPolicy> {
    const policy = await this.policies.current();
    const now = this.clock.instant(caller.person.baseCity?.zone);
    return ownPolicy(policy, caller, q, now);
  }

  @Get('form')
  @Can('write', 'Policy', "The fields of a policy, for the portal's forms")
  @ApiOkResponse({ description: 'A tree of fields, each with its label and control' })
  form(): { fields: PolicyField[] } {
    return { fields: policyForm() };
  }

  @Get('versions')
  @Can('write', 'Policy', 'The published versions, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(policyVersionSchema) })
  async versions(
    @Query({ schema: versionsQuerySchema }) { cursor = Infinity, limit }: z.infer<typeof versionsQuerySchema>,
  ): Promise<Page<PolicyVersion>> {
    const rest = (await this.publishing.versions()).filter(({ version }) => version < cursor);
    return { items: rest.slice(0, limit), next: rest[limit] ? String(rest[limit].version + 1) : null };
  }

  @Get('versions/:version/changes')
  @Can('write', 'Policy', 'How a version differs from the one before')
  @ApiOkResponse({ standardSchema: policyChangesSchema })
  changes(@Param('version', { schema: versionSchema }) version: number): Promise<PolicyChanges> {
    return this.publishing.changesIn(version);
  }

  @Get('versions/:version/yaml')
  @Can('write', 'Policy', 'A version as YAML')
  @ApiOkResponse({ standardSchema: policyYamlSchema })
  async yaml(@Param('version', { schema: versionSchema }) version: number): Promise<{ yaml: string }> {
    return { yaml: policyToYaml(await this.policies.version(version)) };
  }
}
