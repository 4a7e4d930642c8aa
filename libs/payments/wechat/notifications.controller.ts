import { Controller, HttpCode, Inject, Post, Req, Res, type RawBodyRequest } from '@nestjs/common';
import { ApiNoContentResponse } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '#people';
import { causeOf, Database, LOG, PendingWork, type Log } from '#platform';
import { idOf } from '../channels/channel.js';
import { Channels } from '../channels/channels.js';
import { PaymentRecord, RefundRecord } from '../payment.entity.js';
import { CHECK_PAYMENT, CHECK_REFUND } from '../work.js';
import { NOTIFICATIONS_PATH, type WechatPay } from './wechat-pay.js';

const CHECKS = {
  payment: { entity: PaymentRecord, work: CHECK_PAYMENT },
  refund: { entity: RefundRecord, work: CHECK_REFUND },
};

/** A notification only queues a query, so it is answered at once, and may come twice or out of order. */
@Controller(NOTIFICATIONS_PATH)
export class NotificationsController {
  constructor(
    private readonly database: Database,
    private readonly channels: Channels,
    private readonly work: PendingWork,
    @Inject(LOG) private readonly log: Log,
  ) {}

  @Post()
  @HttpCode(204)
  @Public('Take a signed notification from WeChat Pay')
  @ApiNoContentResponse()
  async take(@Req() request: RawBodyRequest<Request>, @Res() response: Response): Promise<void> {
    let notice: ReturnType<WechatPay['readNotification']>;
    try {
      const { wechat } = this.channels;
      if (!wechat) throw new Error('WeChat Pay is not configured');
      notice = wechat.readNotification((name) => request.get(name), request.rawBody ?? Buffer.alloc(0));
    } catch (error) {
      this.log.warn({ cause: causeOf(error) }, 'A WeChat Pay notification was refused');
      response.status(400).json({ code: 'FAIL', message: causeOf(error) });
      return;
    }
    const [id, { entity, work }] = [idOf(notice.number), CHECKS[notice.kind]];
    // A number that is not ours shows up when the bill is reconciled.
    if (id && (await this.database.manager.existsBy<{ id: string }>(entity, { id })))
      await this.work.add(work, { id });
    response.status(204).end();
  }
}
