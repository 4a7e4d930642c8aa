import { z } from 'zod';
import { instantSchema, languageSchema, wordsSchema } from '#travel';
import { pageQuerySchema } from './http.js';

export const notificationSchema = z.object({
  id: z.string(),
  /** Such as `approval.asked`. Kinds are only ever added. */
  kind: z.string(),
  title: wordsSchema,
  body: wordsSchema,
  /** The portal's page for it, such as `/approvals/…`. */
  path: z.string(),
  read: z.boolean(),
  createdAt: instantSchema,
});
export type Notification = z.infer<typeof notificationSchema>;

export const unreadSchema = z.object({ unread: z.int() });
export type Unread = z.infer<typeof unreadSchema>;

/** Without `ids`, all of them. */
export const markReadSchema = z.object({ ids: z.array(z.guid()).max(200).optional() });
export type MarkRead = z.infer<typeof markReadSchema>;

export const mailLanguageSchema = z.object({ language: languageSchema });
export type MailLanguage = z.infer<typeof mailLanguageSchema>;

const deliveryChannelSchema = z.enum(['mail', 'bot', 'webhook']);
export type DeliveryChannel = z.infer<typeof deliveryChannelSchema>;

const deliveryStatusSchema = z.enum(['pending', 'delivered', 'failed']);

/** One message on its way out. What it says is never shown. */
export const deliverySchema = z.object({
  /** Also in a mail's `Message-ID`, and a webhook's `webhook-id`. */
  id: z.string(),
  channel: deliveryChannelSchema,
  /** The bot or webhook; null for mail. */
  endpointId: z.string().nullable(),
  /** An email address, or the name of the bot or webhook. */
  recipient: z.string(),
  kind: z.string(),
  status: deliveryStatusSchema,
  /** Since it was queued, or last sent again by an admin. */
  attempts: z.int(),
  error: wordsSchema.nullable(),
  nextAttemptAt: instantSchema.nullable(),
  /** False for a mail that has gone, or whose link has expired. */
  repeatable: z.boolean(),
  createdAt: instantSchema,
});
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveriesQuerySchema = pageQuerySchema.extend({
  status: deliveryStatusSchema.optional(),
  channel: deliveryChannelSchema.optional(),
  endpointId: z.guid().optional(),
});
export type DeliveriesQuery = z.infer<typeof deliveriesQuerySchema>;
