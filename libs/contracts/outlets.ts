import { z } from 'zod';
import { instantSchema, languageSchema, wordsSchema } from '#travel';

/** Of each kind: bots, and webhooks. */
export const MAX_OUTLETS = 20;

const name = z.string().trim().min(1).max(100);
const address = z.string().trim().min(1).max(2000);

/** How a test went. */
export const trialSchema = z.object({ delivered: z.boolean(), error: wordsSchema.nullable() });
export type Trial = z.infer<typeof trialSchema>;

export const mailStateSchema = z.object({
  /** Null while email is off. */
  smtp: z.object({ host: z.string(), port: z.int(), encrypted: z.boolean(), from: z.string() }).nullable(),
});
export type MailState = z.infer<typeof mailStateSchema>;

export const mailTestSchema = z.object({ to: z.string().trim().max(254).pipe(z.email()) });
export type MailTest = z.infer<typeof mailTestSchema>;

const botVendorSchema = z.enum(['dingtalk', 'feishu', 'wecom']);
export type BotVendor = z.infer<typeof botVendorSchema>;

/** The address says whose bot it is. Neither it nor the secret is ever shown again. */
export const newBotSchema = z.object({
  name,
  address,
  secret: z.string().trim().max(500).nullish(),
  language: languageSchema.default('zh'),
});
export type NewBot = z.infer<typeof newBotSchema>;

/** What is left out stays. A `secret` of null removes it. */
export const botChangeSchema = newBotSchema.extend({ language: languageSchema }).partial();
export type BotChange = z.infer<typeof botChangeSchema>;

export const botSchema = z.object({
  id: z.string(),
  name: z.string(),
  vendor: botVendorSchema,
  host: z.string(),
  signed: z.boolean(),
  language: languageSchema,
  createdAt: instantSchema,
});
export type Bot = z.infer<typeof botSchema>;

export const webhookEventTypeSchema = z.enum([
  'request.submitted',
  'request.approved',
  'request.rejected',
  'request.changed',
  'request.change_rejected',
  'request.withdrawn',
  'booking.confirmed',
  'booking.failed',
  'booking.changed',
  'booking.cancelled',
]);
export type WebhookEventType = z.infer<typeof webhookEventTypeSchema>;

export const newWebhookSchema = z.object({
  name,
  address,
  /** Left out or null: every type, those of later releases too. */
  events: z.array(webhookEventTypeSchema).min(1).max(100).nullish(),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;

export const webhookChangeSchema = newWebhookSchema.partial();
export type WebhookChange = z.infer<typeof webhookChangeSchema>;

export const webhookSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Without its query, which may hold a token. */
  address: z.string(),
  events: z.array(webhookEventTypeSchema).nullable(),
  createdAt: instantSchema,
});
export type Webhook = z.infer<typeof webhookSchema>;

/** The only time that the secret is shown. */
export const webhookWithSecretSchema = webhookSchema.extend({ secret: z.string() });
export type WebhookWithSecret = z.infer<typeof webhookWithSecretSchema>;
