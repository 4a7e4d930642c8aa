import { Body, Controller, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  deactivationSchema,
  departmentRenameSchema,
  departmentSchema,
  newStaffMemberSchema,
  pageSchema,
  staffChangeSchema,
  staffDetailSchema,
  staffGradeSchema,
  staffMemberSchema,
  staffQuerySchema,
  staffRevisionSchema,
  type Deactivation,
  type Department,
  type DepartmentRename,
  type NewStaffMember,
  type StaffChange,
  type StaffDetail,
  type StaffGrade,
  type StaffMember,
  type StaffQuery,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Policies } from '#policies';
import { Directory } from './directory.js';
import { Editing } from './editing.js';
import { Leaving } from './leaving.js';

@Controller()
export class StaffController {
  constructor(
    private readonly directory: Directory,
    private readonly editing: Editing,
    private readonly leaving: Leaving,
    private readonly policies: Policies,
  ) {}

  @Get('people')
  @Can('read', 'Staff', 'Search the people of the company, by name')
  @ApiOkResponse({ standardSchema: pageSchema(staffMemberSchema) })
  list(@Query({ schema: staffQuerySchema }) query: StaffQuery): Promise<Page<StaffMember>> {
    return this.directory.list(query);
  }

  @Post('people')
  @Can('write', 'Staff', 'Add a person')
  @ApiCreatedResponse({ standardSchema: staffDetailSchema })
  async add(
    @SignedIn() caller: Caller,
    @Body({ schema: newStaffMemberSchema }) member: NewStaffMember,
  ): Promise<StaffDetail> {
    return this.directory.detail(await this.editing.add(caller, member));
  }

  @Get('people/:id')
  @Can('read', 'Staff', 'One person, with their arrangers and duties')
  @ApiOkResponse({ standardSchema: staffDetailSchema })
  read(@Param('id') id: string): Promise<StaffDetail> {
    return this.directory.detail(id);
  }

  @Patch('people/:id')
  @Can('write', 'Staff', 'Change the fields given')
  @ApiOkResponse({ standardSchema: staffDetailSchema })
  async change(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: staffChangeSchema }) change: StaffChange,
  ): Promise<StaffDetail> {
    await this.editing.change(caller, id, change);
    return this.directory.detail(id);
  }

  @Post('people/:id/deactivation')
  @HttpCode(200)
  @Can('write', 'Staff', "End a person's access, and pass on their reports, cost centres and approvals")
  @ApiOkResponse({ standardSchema: staffDetailSchema })
  async deactivate(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: deactivationSchema }) deactivation: Deactivation,
  ): Promise<StaffDetail> {
    await this.leaving.deactivate(caller, id, deactivation);
    return this.directory.detail(id);
  }

  @Post('people/:id/reactivation')
  @HttpCode(200)
  @Can('write', 'Staff', 'Let a deactivated person sign in again')
  @ApiOkResponse({ standardSchema: staffDetailSchema })
  async reactivate(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: staffRevisionSchema }) { revision }: { revision: number },
  ): Promise<StaffDetail> {
    await this.leaving.reactivate(caller, id, revision);
    return this.directory.detail(id);
  }

  @Get('departments')
  @Can('read', 'Staff', 'List the departments, with their sizes')
  @ApiOkResponse({ standardSchema: pageSchema(departmentSchema) })
  async departments(): Promise<Page<Department>> {
    return { items: await this.directory.departments(), next: null };
  }

  @Post('departments/renaming')
  @HttpCode(204)
  @Can('write', 'Staff', 'Rename a department, or merge it into another')
  @ApiNoContentResponse()
  rename(
    @SignedIn() caller: Caller,
    @Body({ schema: departmentRenameSchema }) rename: DepartmentRename,
  ): Promise<void> {
    return this.editing.renameDepartment(caller, rename);
  }

  @Get('grades')
  @Can('read', 'Staff', 'List the grades of the policy in force')
  @ApiOkResponse({ standardSchema: pageSchema(staffGradeSchema) })
  async grades(): Promise<Page<StaffGrade>> {
    const { grades } = await this.policies.current();
    return { items: grades.map(({ id, name }) => ({ id, name })), next: null };
  }
}
