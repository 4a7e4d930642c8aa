import { Body, Controller, Get, HttpCode, Param, Post, StreamableFile } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import { erasureSchema, personalDataSchema } from '#contracts';
import { Caller, Can, Person, SignedIn } from '#people';
import { Database, isUuid, Problem } from '#platform';
import { Erasure } from './erasure.js';
import { Exporting } from './exporting.js';

@Controller()
export class PersonalDataController {
  constructor(
    private readonly database: Database,
    private readonly exporting: Exporting,
    private readonly erasure: Erasure,
  ) {}

  @Get('me/data')
  @Can('export', 'OwnData', 'Download what TripDesk holds about you')
  @ApiOkResponse({ standardSchema: personalDataSchema })
  mine(@SignedIn() caller: Caller): Promise<StreamableFile> {
    return this.download(caller, caller.person);
  }

  @Get('people/:id/data')
  @Can('export', 'PersonalData', 'Download what TripDesk holds about one person')
  @ApiOkResponse({ standardSchema: personalDataSchema })
  async theirs(@SignedIn() caller: Caller, @Param('id') id: string): Promise<StreamableFile> {
    return this.download(caller, await this.find(id));
  }

  @Post('people/:id/erasure')
  @HttpCode(204)
  @Can(
    'erase',
    'PersonalData',
    "Erase a deactivated person, and keep the company's records without their name",
  )
  @ApiNoContentResponse()
  async erase(
    @SignedIn() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: erasureSchema }) { email }: { email: string },
  ): Promise<void> {
    const person = await this.find(id);
    if (!person.erasedAt && person.email !== email) {
      throw new Problem(409, 'wrong_person', {
        zh: '这不是此人的邮箱，未抹除任何数据。',
        en: "That is not this person's email address, so nothing was erased.",
      });
    }
    await this.erasure.erase(caller, person.id);
  }

  private async download(caller: Caller, { id }: Person): Promise<StreamableFile> {
    return new StreamableFile(await this.exporting.open(caller, id), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="tripdesk-${id}.json"`,
    });
  }

  private async find(id: string): Promise<Person> {
    const person = isUuid(id) ? await this.database.manager.findOneBy(Person, { id }) : null;
    if (person) return person;
    throw Problem.notFound({ zh: '人员', en: 'person' });
  }
}
