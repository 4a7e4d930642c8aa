import { Money } from '#travel';

export interface BillLine {
  kind: 'payment' | 'refund';
  /** The merchant's own number for it. */
  number: string;
  amount: Money;
}

/** The sums as asked for: 应结订单金额 and 退款金额 are net of coupons. */
const COLUMNS = {
  payment: { number: '商户订单号', amount: '订单金额' },
  refund: { number: '商户退款单号', amount: '申请退款金额' },
};

/** Values are not quoted, so only a comma before a backtick ends one. */
function valuesOf(row: string): string[] {
  return row.slice(1).split(',`');
}

/** Reads a trade bill of type ALL, and keeps the lines of one app. */
export function readBill(text: string, appId: string): BillLine[] {
  const [header = '', ...rest] = text
    .split('\n')
    .map((row) => row.trim())
    .filter(Boolean);
  const names = header.split(',');
  const summary = rest.findIndex((row) => row.startsWith('总交易单数'));
  if (summary < 0 || Number(valuesOf(rest[summary + 1] ?? '')[0]) !== summary) {
    throw new Error('The bill’s lines do not add up to its summary');
  }
  return rest.slice(0, summary).flatMap((row, index) => {
    const values = valuesOf(row);
    const value = (name: string): string => {
      const found = values.length === names.length ? values[names.indexOf(name)] : undefined;
      if (found === undefined) throw new Error(`Line ${index + 1} of the bill has no ${name}`);
      return found;
    };
    if (value('公众账号ID') !== appId) return [];
    const kind = value('交易状态') === 'SUCCESS' ? 'payment' : 'refund';
    const { number, amount } = COLUMNS[kind];
    return { kind, number: value(number), amount: Money.of(value(amount), 'CNY') };
  });
}
