import { z } from 'zod';
import { currencySchema } from '#travel';

const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

export const errorSchema = z.object({ code: z.string(), message: z.string().default('') });

export const openedSchema = z.object({ code_url: z.string().min(1) });

export const stateSchema = z.object({ trade_state: z.string() });

export const paidSchema = z.object({
  appid: z.string(),
  mchid: z.string(),
  out_trade_no: z.string(),
  success_time: time,
  amount: z.object({ total: z.int(), currency: currencySchema }),
});

export const refundSchema = z.object({
  status: z.enum(['PROCESSING', 'SUCCESS', 'CLOSED', 'ABNORMAL']),
  create_time: time,
  amount: z.object({ refund: z.int() }),
});

export const billSchema = z.object({ hash_value: z.string(), download_url: z.url() });

export const notificationSchema = z.object({
  resource: z.object({
    algorithm: z.literal('AEAD_AES_256_GCM'),
    ciphertext: z.string(),
    nonce: z.string(),
    associated_data: z.string().nullish(),
  }),
});

/** Only what a notification is about is read from it. A query then says what happened. */
export const noticeSchema = z.object({
  mchid: z.string().optional(),
  out_trade_no: z.string(),
  out_refund_no: z.string().optional(),
});
