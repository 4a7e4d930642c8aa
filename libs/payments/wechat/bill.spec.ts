import { expect, test } from '@jest/globals';
import { Money } from '#travel';
import { billOf } from '../../../test/support/wechat-pay.js';
import { readBill } from './bill.js';

const bill = billOf([
  {
    交易状态: 'SUCCESS',
    商户订单号: 'A1',
    应结订单金额: '490.00',
    订单金额: '500.00',
    商品名称: '房费,两晚',
  },
  { 交易状态: 'REFUND', 商户订单号: 'A1', 商户退款单号: 'R1', 退款金额: '98.00', 申请退款金额: '100.00' },
]);

test.each([bill, bill.slice(1).replaceAll('\r', ''), bill.replaceAll('\r\n', '\n\n')])(
  'reads sums before coupons, however lines end: %#',
  (text) => {
    expect(readBill(text, 'wx01')).toEqual([
      { kind: 'payment', number: 'A1', amount: Money.of(500, 'CNY') },
      { kind: 'refund', number: 'R1', amount: Money.of(100, 'CNY') },
    ]);
  },
);

test('refuses a bill that is cut short, or lacks a column', () => {
  expect(() => readBill(bill.slice(0, bill.indexOf('总交易单数')), 'wx01')).toThrow('summary');
  expect(() => readBill(bill.replace('申请退款金额', '其他'), 'wx01')).toThrow(
    'Line 2 of the bill has no 申请退款金额',
  );
});
