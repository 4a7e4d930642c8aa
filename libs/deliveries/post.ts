import { lookup } from 'node:dns';
import { request as overHttp, type IncomingMessage } from 'node:http';
import { request as overHttps } from 'node:https';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { Problem } from '#platform';
import { withSignal } from '#signals';

const ANSWER_MS = 15_000;
const MAX_ANSWER_BYTES = 16_384;

/** Where cloud machines are handed their credentials. Private networks are allowed: office systems live there. */
const METADATA = new BlockList();
METADATA.addSubnet('169.254.0.0', 16);
METADATA.addAddress('100.100.100.200');
METADATA.addSubnet('fe80::', 10, 'ipv6');
METADATA.addAddress('fd00:ec2::254', 'ipv6');

function isMetadata(host: string): boolean {
  const family = isIP(host);
  return family !== 0 && METADATA.check(host, family === 6 ? 'ipv6' : 'ipv4');
}

/** Judges the very addresses that the connection will use, so a name cannot change in between. */
const guardedLookup: LookupFunction = (host, options, done) => {
  lookup(host, options, (error, found, family) => {
    const addresses = error ? [] : typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.some(isMetadata) ? new Error(`${host} is a link-local address`) : error, found, family);
  });
};

/** Throws a 400 that does not repeat the address, which may be a secret. */
export function readAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw Problem.invalid('address', {
      zh: '须以 https:// 或 http:// 开头',
      en: 'must begin with https:// or http://',
    });
  }
  if (url.username || url.password) {
    throw Problem.invalid('address', {
      zh: '不能包含用户名或密码',
      en: 'must not hold a user name or password',
    });
  }
  if (isMetadata(url.hostname.replace(/^\[|\]$/g, ''))) {
    throw Problem.invalid('address', {
      zh: '不能是链路本地或云元数据地址',
      en: 'must not be a link-local or metadata address',
    });
  }
  return url;
}

export interface Answer {
  status: number;
  retryAfter: string | undefined;
  /** Its first 16 KB. */
  text: string;
}

async function beginningOf(response: IncomingMessage): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    if (bytes.length >= MAX_ANSWER_BYTES) break;
  }
  return bytes.toString('utf8', 0, MAX_ANSWER_BYTES);
}

/** Follows no redirect. Throws when no answer comes, naming at most the host. */
export async function postJson(
  url: URL,
  body: string,
  options: { headers?: Record<string, string>; stopping?: AbortSignal; answerMs?: number } = {},
): Promise<Answer> {
  const { headers, stopping, answerMs = ANSWER_MS } = options;
  const late = AbortSignal.timeout(answerMs);
  const post = async (signal: AbortSignal): Promise<Answer> => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = url.protocol === 'https:' ? overHttps : overHttp;
      const settings = {
        method: 'POST',
        headers: { 'content-type': 'application/json; charset=utf-8', 'user-agent': 'TripDesk', ...headers },
        lookup: guardedLookup,
        agent: false,
        signal,
      };
      request(url, settings, resolve).on('error', reject).end(body);
    });
    const { statusCode: status = 0, headers: received } = response;
    return { status, retryAfter: received['retry-after'], text: await beginningOf(response) };
  };
  return withSignal([late, stopping], post).catch((error: unknown) => {
    throw late.aborted ? new Error(`no answer within ${answerMs / 1000} s`) : error;
  });
}
