import { z } from 'zod';

const text = z.string('is needed for WeChat Pay').trim();
const token = text.regex(/^[\w-]+$/, 'must be letters, digits, hyphens or underscores');

export const wechatPaySchema = z
  .object({
    WECHATPAY_APP_ID: token,
    WECHATPAY_MERCHANT_ID: token,
    WECHATPAY_CERTIFICATE_SERIAL: token,
    WECHATPAY_PRIVATE_KEY_FILE: text,
    WECHATPAY_PUBLIC_KEY_ID: token,
    WECHATPAY_PUBLIC_KEY_FILE: text,
    WECHATPAY_API_V3_KEY: text.regex(/^[!-~]{32}$/, 'must be 32 characters'),
    WECHATPAY_BASE_URL: z
      .url({ protocol: /^https?$/, error: 'must be an address' })
      .default('https://api.mch.weixin.qq.com'),
    TRIPDESK_URL: z.url({ protocol: /^https$/, error: 'must be an https address, for WeChat Pay to notify' }),
  })
  .transform((given) => ({
    appId: given.WECHATPAY_APP_ID,
    merchantId: given.WECHATPAY_MERCHANT_ID,
    certificateSerial: given.WECHATPAY_CERTIFICATE_SERIAL,
    privateKeyFile: given.WECHATPAY_PRIVATE_KEY_FILE,
    publicKeyId: given.WECHATPAY_PUBLIC_KEY_ID,
    publicKeyFile: given.WECHATPAY_PUBLIC_KEY_FILE,
    apiV3Key: given.WECHATPAY_API_V3_KEY,
    baseUrl: given.WECHATPAY_BASE_URL,
    publicOrigin: new URL(given.TRIPDESK_URL).origin,
  }));
export type WechatPaySettings = z.infer<typeof wechatPaySchema>;
