import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import {
  deliveriesQuerySchema,
  deliverySchema,
  mailStateSchema,
  mailTestSchema,
  pageSchema,
  trialSchema,
  type DeliveriesQuery,
  type Delivery,
  type MailState,
  type MailTest,
  type Trial,
} from '#contracts';
import { Deliveries, Mail, trialOf } from '#deliveries';
import { Can } from '#people';
import type { Page } from '#platform';

/** Here and not beside `Deliveries`, which stands below sign-in and so cannot guard a route. */
@Controller()
export class DeliveriesController {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly mail: Mail,
  ) {}

  @Get('deliveries')
  @Can('read', 'Delivery', 'List the mail, group messages and webhook events of the last 30 days')
  @ApiOkResponse({ standardSchema: pageSchema(deliverySchema) })
  list(@Query({ schema: deliveriesQuerySchema }) query: DeliveriesQuery): Promise<Page<Delivery>> {
    return this.deliveries.list(query);
  }

  @Post('deliveries/:id/retry')
  @HttpCode(200)
  @Can('write', 'Delivery', 'Send a delivery again now, under the same id')
  @ApiOkResponse({ standardSchema: deliverySchema })
  retry(@Param('id') id: string): Promise<Delivery> {
    return this.deliveries.repeat(id);
  }

  @Get('mail')
  @Can('read', 'Delivery', 'Whether email is on, and through which server')
  @ApiOkResponse({ standardSchema: mailStateSchema })
  state(): MailState {
    return this.mail.state();
  }

  @Post('mail/test')
  @HttpCode(200)
  @Can('write', 'Delivery', 'Send a test mail')
  @ApiOkResponse({ standardSchema: trialSchema })
  test(@Body({ schema: mailTestSchema }) { to }: MailTest): Promise<Trial> {
    return trialOf(() => this.mail.test(to));
  }
}
