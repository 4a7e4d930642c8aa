import { createHmac } from 'node:crypto';
import { z } from 'zod';
import type { BotVendor } from '#contracts';
import { postJson, readAddress, type Outcome, type Parcel } from '#deliveries';
import { isLoopback, Problem } from '#platform';
import type { Words } from '#travel';

const MAX_QUOTED = 200;
const MINUTE_MS = 60_000;

export interface BotAccess {
  address: string;
  secret: string | null;
}

/** Its id is the same at every attempt. */
type Message = Pick<Parcel, 'id' | 'body'>;

export interface Rate {
  messages: number;
  ms: number;
}

interface Vendor {
  /** Matches the path and query of its bots' addresses, and captures the token. */
  shape: RegExp;
  /** Each window is a little longer than the vendor's, which counts by arrival. */
  rates: Rate[];
  /** It may add to the `url`'s query. */
  body(message: Message, url: URL, secret: string | null, now: Date): object;
  codeField: 'errcode' | 'code';
  /** The code for too many messages, and how long the bot then refuses. */
  throttled: { code: number; ms: number };
  hints: Record<number, Words>;
}

function hmac(key: string, message: string): string {
  return createHmac('sha256', key).update(message).digest('base64');
}

const TWENTY_A_MINUTE = [{ messages: 20, ms: 65_000 }];

export const VENDORS: Record<BotVendor, Vendor> = {
  dingtalk: {
    shape: /\/robot\/send\?(?:.*&)?access_token=([^&]+)/,
    rates: TWENTY_A_MINUTE,
    body({ id, body: content }, url, secret, now) {
      if (secret) {
        url.searchParams.set('timestamp', String(now.getTime()));
        url.searchParams.set('sign', hmac(secret, `${now.getTime()}\n${secret}`));
      }
      // Of the three, only DingTalk takes a key by which it drops a repeat.
      return { msgtype: 'text', msgUuid: id, text: { content } };
    },
    codeField: 'errcode',
    throttled: { code: 410100, ms: 10 * MINUTE_MS },
    hints: {
      310000: {
        zh: '请检查加签密钥、关键词和 IP 白名单。',
        en: 'Check its secret, keyword and allowed IPs.',
      },
      90030: { zh: '企业的调用额度已用完。', en: 'The company’s quota is used up.' },
    },
  },
  feishu: {
    shape: /\/open-apis\/bot\/v2\/hook\/([^/?]+)/,
    rates: [
      { messages: 100, ms: 65_000 },
      { messages: 5, ms: 1500 },
    ],
    body({ body: text }, _url, secret, now) {
      const timestamp = String(Math.floor(now.getTime() / 1000));
      const signature = secret ? { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') } : {};
      return { ...signature, msg_type: 'text', content: { text } };
    },
    codeField: 'code',
    throttled: { code: 11232, ms: MINUTE_MS },
    hints: {
      19021: { zh: '请检查签名密钥和服务器时间。', en: 'Check its secret, and the server’s clock.' },
      19022: { zh: '服务器的 IP 不在白名单中。', en: 'The server’s IP is not allowed.' },
      19024: { zh: '请把关键词设为 TripDesk。', en: 'Make TripDesk its keyword.' },
    },
  },
  wecom: {
    shape: /\/cgi-bin\/webhook\/send\?(?:.*&)?key=([^&]+)/,
    rates: TWENTY_A_MINUTE,
    body: ({ body: content }) => ({ msgtype: 'text', text: { content } }),
    codeField: 'errcode',
    throttled: { code: 45009, ms: MINUTE_MS },
    hints: {
      93000: { zh: '地址无效，或机器人已被移除。', en: 'The address is wrong, or the bot was removed.' },
    },
  },
};

/** By its path and not its host, so that Lark and private installs work too. Throws a 400. */
export function vendorOf({ address, secret }: BotAccess): BotVendor {
  const { protocol, hostname, pathname, search } = readAddress(address);
  const vendors = Object.keys(VENDORS) as BotVendor[];
  const vendor = vendors.find((each) => VENDORS[each].shape.test(pathname + search));
  if (!vendor) {
    throw Problem.invalid('address', {
      zh: '不是钉钉、飞书或企业微信群机器人的完整 Webhook 地址',
      en: 'is not the whole webhook address of a DingTalk, Feishu or WeCom group bot',
    });
  }
  if (protocol !== 'https:' && !isLoopback(hostname)) {
    throw Problem.invalid('address', {
      zh: '本身就是密钥，须使用 https',
      en: 'is itself a secret, so it must use https',
    });
  }
  if (vendor === 'wecom' && secret) {
    throw Problem.invalid('address', {
      zh: '企业微信机器人不签名，密钥请留空',
      en: 'is a WeCom bot’s, which takes no secret',
    });
  }
  return vendor;
}

/** How long until another message keeps within every rate. Times are epoch milliseconds, oldest first. */
export function waitMsFor(rates: Rate[], sent: number[], now: number): number {
  return Math.max(0, ...rates.map(({ messages, ms }) => (sent.at(-messages) ?? -Infinity) + ms - now));
}

const answerSchema = z.object({
  // DingTalk's reference gives it as a number, and its example as a string.
  errcode: z
    .union([
      z.int(),
      z
        .string()
        .regex(/^-?\d+$/)
        .transform(Number),
    ])
    .optional(),
  code: z.int().optional(),
  errmsg: z.string().optional(),
  msg: z.string().optional(),
});

function readAnswer(text: string): z.infer<typeof answerSchema> {
  try {
    return answerSchema.parse(JSON.parse(text));
  } catch {
    return {};
  }
}

/** All three refuse with HTTP 200, so only the code in the body counts. */
export async function sendToBot(
  name: BotVendor,
  { address, secret }: BotAccess,
  message: Message,
  now: Date,
  stopping?: AbortSignal,
): Promise<Outcome> {
  const [vendor, url] = [VENDORS[name], new URL(address)];
  const token = vendor.shape.exec(url.pathname + url.search)?.[1] ?? address;
  const body = JSON.stringify(vendor.body(message, url, secret, now));
  const { status, text: received } = await postJson(url, body, { stopping });
  const answer = readAnswer(received);
  const code = answer[vendor.codeField];
  if (code === 0) return { status: 'delivered' };
  if (code === undefined) {
    const error = {
      zh: `应答（HTTP ${status}）不是群机器人的格式。`,
      en: `The answer (HTTP ${status}) was not a group bot’s.`,
    };
    return { status: 'refused', error };
  }
  const quoted = (answer.errmsg ?? answer.msg ?? '').replaceAll(token, '…').slice(0, MAX_QUOTED);
  const { zh = '', en = '' } = vendor.hints[code] ?? {};
  return {
    status: 'refused',
    error: {
      zh: `机器人拒收（${code} ${quoted}）。${zh}`,
      en: `The bot refused it (${code} ${quoted}). ${en}`.trim(),
    },
    waitMs: code === vendor.throttled.code ? vendor.throttled.ms : 0,
  };
}
