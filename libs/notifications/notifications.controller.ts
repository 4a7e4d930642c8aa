import { Body, Controller, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import {
  mailLanguageSchema,
  markReadSchema,
  notificationSchema,
  pageQuerySchema,
  pageSchema,
  unreadSchema,
  type MailLanguage,
  type MarkRead,
  type Notification,
  type PageQuery,
  type Unread,
} from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import type { Page } from '#platform';
import { Notifications } from './notifications.js';

@Controller('notifications')
export class NotificationsController {
  constructor(private readonly notifications: Notifications) {}

  @Get()
  @Can('read', 'Notification', 'List your notifications, newest first')
  @ApiOkResponse({ standardSchema: pageSchema(notificationSchema) })
  list(
    @SignedIn() caller: Caller,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<Notification>> {
    return this.notifications.list(caller, query);
  }

  @Get('unread')
  @Can('read', 'Notification', 'Count those that you have not read')
  @ApiOkResponse({ standardSchema: unreadSchema })
  unread(@SignedIn() caller: Caller): Promise<Unread> {
    return this.notifications.unread(caller);
  }

  @Post('read')
  @HttpCode(200)
  @Can('write', 'Notification', 'Mark some of your notifications as read, or all')
  @ApiOkResponse({ standardSchema: unreadSchema })
  markRead(@SignedIn() caller: Caller, @Body({ schema: markReadSchema }) { ids }: MarkRead): Promise<Unread> {
    return this.notifications.markRead(caller, ids);
  }

  @Put('language')
  @HttpCode(204)
  @Can('write', 'Notification', 'Set the language of your email')
  @ApiNoContentResponse()
  setLanguage(
    @SignedIn() caller: Caller,
    @Body({ schema: mailLanguageSchema }) { language }: MailLanguage,
  ): Promise<void> {
    return this.notifications.setLanguage(caller, language);
  }
}
