import {
  createCipheriv,
  createHash,
  createSign,
  createVerify,
  generateKeyPairSync,
  randomBytes,
} from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const [APP, MERCHANT, SERIAL, KEY_ID] = ['wx01', '1900000001', '5A1B2C', 'PUB_KEY_ID_0001'];
const HEADER =
  '交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率,订单金额,申请退款金额,费率备注';
const SUMMARY =
  '总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额';

export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

/** Each line gives the columns that matter, by name. */
export function billOf(lines: Record<string, string>[]) {
  const row = (values) => values.map((value) => `\`${value}`).join(',');
  const rows = lines.map((line) =>
    row(HEADER.split(',').map((name) => ({ 公众账号ID: APP, ...line })[name] ?? '')),
  );
  return `\uFEFF${[HEADER, ...rows, SUMMARY, row([lines.length, 0, 0, 0, 0, 0, 0])].join('\r\n')}\r\n`;
}

/** WeChat Pay on loopback. It checks each request's signature, signs its answers, and encrypts notifications. */
export async function startWechatPay(now: () => Date) {
  const [merchant, platform] = [newKeys(), newKeys()];
  const apiV3Key = randomBytes(16).toString('hex');
  const folder = await mkdtemp(join(tmpdir(), 'wechat-pay-'));
  await writeFile(join(folder, 'merchant.pem'), merchant.privateKey.export({ type: 'pkcs8', format: 'pem' }));
  await writeFile(join(folder, 'platform.pem'), platform.publicKey.export({ type: 'spki', format: 'pem' }));

  const orders = new Map();
  const refunds = new Map();
  const faults = {
    down: false,
    answerKey: null,
    paidBeforeClose: null,
    lostRefundAnswers: 0,
    refundStatus: 'SUCCESS',
    editBill: (lines) => lines,
    wrongHash: false,
  };
  const refuse = (status, code) => [status, { code, message: code }];
  const yuan = (fen) => (fen / 100).toFixed(2);

  function signed(body, { key = platform.privateKey, ageSeconds = 0, serial = KEY_ID } = {}) {
    const [timestamp, nonce] = [
      String(Math.floor(Date.now() / 1000) - ageSeconds),
      randomBytes(16).toString('hex'),
    ];
    return {
      'Content-Type': 'application/json',
      'Wechatpay-Timestamp': timestamp,
      'Wechatpay-Nonce': nonce,
      'Wechatpay-Serial': serial,
      'Wechatpay-Signature': createSign('RSA-SHA256')
        .update(`${timestamp}\n${nonce}\n${body}\n`)
        .sign(key, 'base64'),
    };
  }

  function isSigned({ method, url, headers }, body) {
    const [scheme, fields = ''] = (headers.authorization ?? '').split(' ');
    const given = Object.fromEntries(
      [...fields.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]),
    );
    return (
      [scheme, given.mchid, given.serial_no, headers.accept].join() ===
        `WECHATPAY2-SHA256-RSA2048,${MERCHANT},${SERIAL},application/json` &&
      Math.abs(Date.now() / 1000 - given.timestamp) < 300 &&
      createVerify('RSA-SHA256')
        .update([method, url, given.timestamp, given.nonce_str, body, ''].join('\n'))
        .verify(merchant.publicKey, given.signature, 'base64')
    );
  }

  function pay(number, changes = {}) {
    Object.assign(orders.get(number), {
      trade_state: 'SUCCESS',
      success_time: now().toISOString(),
      ...changes,
    });
  }

  function bill() {
    const paid = [...orders.values()].filter(({ success_time }) => success_time);
    return billOf(
      faults.editBill([
        ...paid.map((order) => ({
          交易状态: 'SUCCESS',
          商户订单号: order.out_trade_no,
          订单金额: yuan(order.amount.total),
        })),
        ...[...refunds.values()].map((refund) => ({
          交易状态: 'REFUND',
          商户订单号: refund.out_trade_no,
          商户退款单号: refund.out_refund_no,
          申请退款金额: yuan(refund.amount.refund),
        })),
      ]),
    );
  }

  function open(body) {
    const { out_trade_no: number, amount, notify_url, time_expire, description } = body;
    const valid =
      /^[\w|*-]{6,32}$/.test(number) &&
      Number.isInteger(amount.total) &&
      amount.total > 0 &&
      description.length <= 127 &&
      /^https:\/\/[^/]+\/[^?]+$/.test(notify_url) &&
      /:\d\d\+08:00$/.test(time_expire) &&
      body.appid === APP &&
      body.mchid === MERCHANT;
    if (!valid) return refuse(400, 'PARAM_ERROR');
    if ((orders.get(number)?.trade_state ?? 'NOTPAY') !== 'NOTPAY') return refuse(403, 'OUT_TRADE_NO_USED');
    orders.set(number, {
      ...body,
      trade_state: 'NOTPAY',
      code_url: `weixin://wxpay/bizpayurl?pr=${randomBytes(5).toString('hex')}`,
    });
    return [200, { code_url: orders.get(number).code_url }];
  }

  function refund(body) {
    const order = orders.get(body.out_trade_no);
    if (!refunds.has(body.out_refund_no)) {
      const earlier = [...refunds.values()].filter(({ out_trade_no }) => out_trade_no === body.out_trade_no);
      const total = earlier.reduce((sum, { amount }) => sum + amount.refund, body.amount.refund);
      if (!order?.success_time || body.amount.total !== order.amount.total || total > order.amount.total)
        return refuse(400, 'PARAM_ERROR');
      refunds.set(body.out_refund_no, {
        ...body,
        status: faults.refundStatus,
        create_time: now().toISOString(),
      });
      order.trade_state = 'REFUND';
    }
    if (faults.lostRefundAnswers === 0) return [200, refunds.get(body.out_refund_no)];
    faults.lostRefundAnswers--;
    return refuse(500, 'SYSTEM_ERROR');
  }

  function answer({ pathname, searchParams }: URL, body) {
    const [, number, closing] = /out-trade-no\/(\w+)(\/close)?$/.exec(pathname) ?? [];
    if (pathname === '/v3/pay/transactions/native') return open(body);
    if (pathname === '/v3/refund/domestic/refunds') return refund(body);
    if (pathname.startsWith('/v3/refund/domestic/refunds/'))
      return [200, refunds.get(pathname.split('/').at(-1))];
    if (pathname === '/v3/billdownload/file') return [200, bill()];
    if (pathname === '/v3/bill/tradebill') {
      if (searchParams.get('bill_date') !== now().toISOString().slice(0, 10))
        return refuse(400, 'NO_STATEMENT_EXIST');
      const hash_value = createHash('sha1')
        .update(faults.wrongHash ? '' : bill())
        .digest('hex');
      return [
        200,
        { hash_type: 'SHA1', hash_value, download_url: `${url}/v3/billdownload/file?token=a%2Fb` },
      ];
    }
    if ((body?.mchid ?? searchParams.get('mchid')) !== MERCHANT) return refuse(400, 'PARAM_ERROR');
    const order = orders.get(number);
    if (!order) return refuse(404, 'ORDER_NOT_EXIST');
    if (!closing) return [200, order];
    if (faults.paidBeforeClose === number) pay(number);
    if (order.success_time) return refuse(400, 'ORDER_PAID');
    order.trade_state = 'CLOSED';
    return [204, ''];
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const refusal = faults.down
      ? refuse(500, 'SYSTEM_ERROR')
      : !isSigned(request, body) && refuse(401, 'SIGN_ERROR');
    const [status, content] = refusal || answer(new URL(request.url, url), body ? JSON.parse(body) : null);
    const sent = typeof content === 'string' ? content : JSON.stringify(content);
    const isFile = request.url.includes('billdownload');
    response
      .writeHead(status, isFile ? {} : signed(sent, { key: faults.answerKey ?? platform.privateKey }))
      .end(sent);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  /** The body is indented, so that only its raw bytes match the signature. */
  function notification(plain, { cipherKey = apiV3Key, ...signing } = {}) {
    const [nonce, type] = [randomBytes(6).toString('hex'), plain.out_refund_no ? 'refund' : 'transaction'];
    const cipher = createCipheriv('aes-256-gcm', cipherKey, nonce).setAAD(Buffer.from(type));
    const ciphertext = Buffer.concat([
      cipher.update(JSON.stringify(plain)),
      cipher.final(),
      cipher.getAuthTag(),
    ]).toString('base64');
    const resource = {
      original_type: type,
      algorithm: 'AEAD_AES_256_GCM',
      ciphertext,
      associated_data: type,
      nonce,
    };
    const body = JSON.stringify(
      { id: `EV-${nonce}`, event_type: `${type.toUpperCase()}.SUCCESS`, summary: '成功', resource },
      null,
      1,
    );
    return { body, headers: signed(body, signing) };
  }

  return {
    ...{ orders, refunds, faults, pay, notification },
    environment: {
      WECHATPAY_BASE_URL: url,
      WECHATPAY_APP_ID: APP,
      WECHATPAY_MERCHANT_ID: MERCHANT,
      WECHATPAY_CERTIFICATE_SERIAL: SERIAL,
      WECHATPAY_PRIVATE_KEY_FILE: join(folder, 'merchant.pem'),
      WECHATPAY_PUBLIC_KEY_ID: KEY_ID,
      WECHATPAY_PUBLIC_KEY_FILE: join(folder, 'platform.pem'),
      WECHATPAY_API_V3_KEY: apiV3Key,
      TRIPDESK_URL: 'https://travel.example.com',
    },
    async stop() {
      server.close().closeAllConnections();
      await rm(folder, { recursive: true });
    },
  };
}
