import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { sendJson, startFake } from './services/fake.js';

export const BOT_SECRET = 'SECdemo';
export const BOT_TOKEN = 'bot-token-5c1e';

const hmac = (key, message) => createHmac('sha256', key).update(message).digest('base64');

/** DingTalk's, Feishu's and WeCom's group bots, which all refuse inside HTTP 200. `posted` is what a group sees. */
export async function startBots() {
  const posted: { vendor: string; text: string }[] = [];
  const fake = await startFake(({ url: { pathname, searchParams: query }, body }, response) => {
    if (pathname === '/robot/send') {
      const signed = query.get('sign') === hmac(BOT_SECRET, `${query.get('timestamp')}\n${BOT_SECRET}`);
      if (!signed || body.msgtype !== 'text')
        return sendJson(response, { errcode: 310000, errmsg: 'sign not match' });
      posted.push({ vendor: 'dingtalk', text: body.text.content });
      return sendJson(response, { errcode: 0, errmsg: 'ok' });
    }
    if (pathname.startsWith('/open-apis/')) {
      const signed =
        typeof body.timestamp === 'string' && body.sign === hmac(`${body.timestamp}\n${BOT_SECRET}`, '');
      if (!signed || body.msg_type !== 'text')
        return sendJson(response, { code: 19021, msg: 'sign match fail' });
      if (fake.mood === 'refusing') return sendJson(response, { code: 11232, msg: 'frequency limited' });
      posted.push({ vendor: 'feishu', text: body.content.text });
      return sendJson(response, { code: 0, msg: 'success', data: {} });
    }
    if (query.get('key') !== BOT_TOKEN) {
      return sendJson(response, { errcode: 93000, errmsg: `invalid webhook url ${query.get('key')}` });
    }
    posted.push({ vendor: 'wecom', text: body.text.content });
    return sendJson(response, { errcode: 0, errmsg: 'ok' });
  });
  const { origin } = new URL(fake.address);
  return {
    fake,
    posted,
    dingtalk: { address: `${origin}/robot/send?access_token=${BOT_TOKEN}`, secret: BOT_SECRET },
    feishu: { address: `${origin}/open-apis/bot/v2/hook/${BOT_TOKEN}`, secret: BOT_SECRET },
    wecom: { address: `${origin}/cgi-bin/webhook/send?key=${BOT_TOKEN}`, secret: null },
  };
}

/** An office system that hears webhooks. It answers with `status` and `headers`, or never when the status is 0. */
export async function startReceiver() {
  const server = createServer(async (request, response) => {
    const [raw, { headers, url }] = [await text(request), request];
    const id = headers['webhook-id'];
    const signedBy = (secret: string) =>
      headers['webhook-signature'] ===
      `v1,${hmac(Buffer.from(secret.replace('whsec_', ''), 'base64'), `${id}.${headers['webhook-timestamp']}.${raw}`)}`;
    receiver.heard.push({ ...JSON.parse(raw), id, url, raw, signedBy });
    if (receiver.status) response.writeHead(receiver.status, receiver.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks`,
    heard: [],
    status: 204,
    headers: {},
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
  return receiver;
}
