import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { mailSchema, type MailSettings } from './mail-settings.js';
import { oidcSchema, type OidcSettings } from './oidc-settings.js';
import { tilesSchema, type TileSettings } from './tile-settings.js';
import { wechatPaySchema, type WechatPaySettings } from './wechat-pay-settings.js';

export type Environment = Record<string, string | undefined>;

function wholeNumber(max: number, min = 0): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function address(protocol: RegExp, example: string): z.ZodType<string> {
  return z.url({ protocol, error: `must be an address such as ${example}` });
}

const MAX_DAYS = 36_500;
const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const environmentSchema = z.object({
  PORT: wholeNumber(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: address(/^postgres(ql)?$/, 'postgres://user:password@host:5432/tripdesk').optional(),
  REDIS_URL: address(/^rediss?$/, 'redis://host:6379').optional(),
  TRIPDESK_HOLD_SECONDS: wholeNumber(300, 2).default(15),
  TRIPDESK_DATA: z.string().optional(),
  TRIPDESK_INVENTORY: z.string().optional(),
  TRIPDESK_DEMO_PASSWORD: z.string().max(200, 'must be at most 200 characters').optional(),
  TRIPDESK_URL: address(/^https?$/, 'https://travel.example.com').optional(),
  TRIPDESK_PROXIES: wholeNumber(10).default(0),
  TRIPDESK_PASSWORDS: z.stringbool('must be true or false').default(true),
  TRIPDESK_REQUESTS_PER_MINUTE: wholeNumber(10_000_000).default(30_000),
  TRIPDESK_DAILY_TOKENS: wholeNumber(1_000_000_000).default(500_000),
  TRIPDESK_CONVERSATION_DAYS: wholeNumber(MAX_DAYS, 1).optional(),
  TRIPDESK_JOURNAL_DAYS: wholeNumber(MAX_DAYS, 1).optional(),
  TRIPDESK_SEARCH_DAYS: wholeNumber(365, 1).default(7),
  TRIPDESK_NOTIFICATION_DAYS: wholeNumber(MAX_DAYS, 1).default(365),
  TRIPDESK_AUDIT_DAYS: wholeNumber(MAX_DAYS, 180).optional(),
  TRIPDESK_CALL_LOG_DAYS: wholeNumber(365, 1).default(7),
  TRIPDESK_SECRET_KEYS: z
    .string()
    .regex(
      /^\s*[\w+/-]{43}=?(\s*,\s*[\w+/-]{43}=?)*\s*$/,
      'must be keys made by `openssl rand -base64 32`, separated by commas',
    )
    .transform((keys) => keys.split(',').map((key) => Buffer.from(key.trim(), 'base64')))
    .default([]),
  TRIPDESK_BACKUP_PASSPHRASE: z.string().min(12, 'must be at least 12 characters').optional(),
  TRIPDESK_EMBEDDED_ORDERS: z.stringbool('must be true or false').default(false),
  TRIPDESK_REDIS_PREFIX: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be up to 64 letters, digits, hyphens or underscores')
    .default('tripdesk'),
  TRIPDESK_LOG: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('warn'),
});

function defaultDataFolder({ XDG_DATA_HOME, LOCALAPPDATA }: Environment): string {
  const base = [XDG_DATA_HOME, LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  return join(base ?? join(homedir(), '.local', 'share'), 'tripdesk');
}

function read<T>(schema: z.ZodType<T>, given: [string, string | undefined][]): T {
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (!error) return data;
  throw new Error(`${error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('; ')}.`);
}

export class Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly redisPrefix: string;
  /** How long a silent worker keeps what it holds, and how often a live one renews that. */
  readonly holdMs: number;
  readonly heartbeatMs: number;
  readonly dataFolder: string;
  readonly inventoryFolder?: string;
  readonly demoPassword?: string;
  /** Where browsers reach the server, when that is through a proxy. */
  readonly publicOrigin?: string;
  /** How many proxies in front of the server add to `X-Forwarded-For`. */
  readonly proxies: number;
  readonly oidc?: OidcSettings;
  /** False leaves single sign-on as the only way in. */
  readonly passwords: boolean;
  /** Reads by one person or key at one process; null for no limit. */
  readonly requestsPerMinute: number | null;
  /** Model tokens for one person in one day; null for no limit. */
  readonly dailyTokens: number | null;
  /** How long calls to outside services stay in their log. */
  readonly callLogDays: number;
  /** The first encrypts, and the others only decrypt. */
  readonly secretKeys: Buffer[];
  /** With it, a backup carries the master keys. */
  readonly backupPassphrase?: string;
  /** Days that each kind of record is kept; null for ever. */
  readonly keepDays: Record<'conversations' | 'journals' | 'audit', number | null> &
    Record<'searches' | 'notifications', number>;
  /** Whether real orders and payments may be made. The embedded database can lose their records in a power cut. */
  readonly realMoney: boolean;
  readonly mail?: MailSettings;
  /** Where browsers fetch map tiles; null draws maps without any. */
  readonly tiles: TileSettings | null;
  readonly wechatPay?: WechatPaySettings;
  readonly logLevel: (typeof LOG_LEVELS)[number];

  /** A blank value counts as not set. Errors never repeat a value, which may hold a password. */
  constructor(environment: Environment) {
    const given = Object.entries(environment).filter(([, value]) => value?.trim());
    const data = read(environmentSchema, given);
    if (given.some(([name]) => name.startsWith('WECHATPAY_'))) this.wechatPay = read(wechatPaySchema, given);
    if (given.some(([name]) => name === 'SMTP_URL')) this.mail = read(mailSchema, given);
    // Not any `OIDC_` name: other programs on the machine use that prefix too.
    if (given.some(([name]) => /^OIDC_(ISSUER|CLIENT_ID)$/.test(name))) this.oidc = read(oidcSchema, given);
    this.passwords = data.TRIPDESK_PASSWORDS;
    if (!this.passwords && !this.oidc) {
      throw new Error('TRIPDESK_PASSWORDS=false needs OIDC_ISSUER, or nobody could sign in.');
    }
    this.requestsPerMinute = data.TRIPDESK_REQUESTS_PER_MINUTE || null;
    this.tiles = given.some(([name]) => name.startsWith('TRIPDESK_TILES')) ? read(tilesSchema, given) : null;
    this.port = data.PORT;
    this.host = data.HOST;
    this.databaseUrl = data.DATABASE_URL;
    this.redisUrl = data.REDIS_URL;
    this.redisPrefix = data.TRIPDESK_REDIS_PREFIX;
    this.holdMs = data.TRIPDESK_HOLD_SECONDS * 1000;
    this.heartbeatMs = this.holdMs / 4;
    this.dataFolder = resolve(data.TRIPDESK_DATA ?? defaultDataFolder(environment));
    this.inventoryFolder = data.TRIPDESK_INVENTORY;
    this.demoPassword = data.TRIPDESK_DEMO_PASSWORD;
    this.publicOrigin = data.TRIPDESK_URL && new URL(data.TRIPDESK_URL).origin;
    this.proxies = data.TRIPDESK_PROXIES;
    this.dailyTokens = data.TRIPDESK_DAILY_TOKENS || null;
    this.callLogDays = data.TRIPDESK_CALL_LOG_DAYS;
    this.secretKeys = data.TRIPDESK_SECRET_KEYS;
    this.backupPassphrase = data.TRIPDESK_BACKUP_PASSPHRASE;
    this.keepDays = {
      conversations: data.TRIPDESK_CONVERSATION_DAYS ?? null,
      journals: data.TRIPDESK_JOURNAL_DAYS ?? null,
      searches: data.TRIPDESK_SEARCH_DAYS,
      notifications: data.TRIPDESK_NOTIFICATION_DAYS,
      audit: data.TRIPDESK_AUDIT_DAYS ?? null,
    };
    this.realMoney = data.DATABASE_URL !== undefined || data.TRIPDESK_EMBEDDED_ORDERS;
    this.logLevel = data.TRIPDESK_LOG;
  }
}
