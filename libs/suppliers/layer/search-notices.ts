import {
  formatDate,
  type Instant,
  type LocalDate,
  type Mode,
  modeSchema,
  type Offer,
  type Query,
  type TransportQuery,
  type Words,
} from '#travel';
import type { OfferSource } from '../supplier.js';
import { salesOpenOn } from './presale.js';

const GOODS: Record<Mode | 'any', Words> = {
  train: { zh: '火车', en: 'trains' },
  flight: { zh: '航班', en: 'flights' },
  any: { zh: '火车或航班', en: 'trains or flights' },
};

function unsold({ zh, en }: Words): Words {
  return {
    zh: `已接入的供应商都查不了${zh}，管理员可以再接入一家。`,
    en: `No connected supplier searches ${en}. An admin can connect one.`,
  };
}

function covering(suppliers: OfferSource[], query: Query): OfferSource[] {
  return suppliers.filter((supplier) => supplier.covers?.(query) ?? true);
}

function unsoldRides(query: TransportQuery, suppliers: OfferSource[]): Words[] {
  const { from, to, mode } = query;
  const isUnsold = (each: Mode | null): boolean => covering(suppliers, { ...query, mode: each }).length === 0;
  // Elsewhere there may well be no trains to miss.
  const both = !mode && from.country === 'CN' && to.country === 'CN';
  const lacking = isUnsold(mode) ? [mode] : both ? modeSchema.options.filter(isUnsold) : [];
  return lacking.map((each) => {
    const { zh, en } = GOODS[each ?? 'any'];
    return unsold({
      zh: `${from.name.zh}到${to.name.zh}的${zh}`,
      en: `${en} from ${from.name.en} to ${to.name.en}`,
    });
  });
}

/** The day on which the query's trains go on sale; null if they have, or if some are listed already. */
export function unlistedUntil(
  query: Query,
  suppliers: OfferSource[],
  offers: Offer[],
  now: Instant,
): LocalDate | null {
  if (query.kind === 'room') return null;
  const { from, to, date, mode } = query;
  const opens = mode !== 'flight' && from.country === 'CN' && to.country === 'CN' && salesOpenOn(date, now);
  const asked = covering(suppliers, { ...query, mode: 'train' }).some(({ sandbox }) => !sandbox);
  return opens && asked && !offers.some(({ source }) => source.salesOpenOn) ? opens : null;
}

function unlistedTrains({ date }: TransportQuery, opens: LocalDate | null): Words[] {
  if (!opens) return [];
  return [
    {
      zh: `${formatDate(date, 'zh')}的火车票${formatDate(opens, 'zh')}开售，现在还查不到车次。`,
      en: `Train tickets for ${formatDate(date, 'en')} go on sale on ${formatDate(opens, 'en')}, and no trains are listed yet.`,
    },
  ];
}

function spared({ from, date }: TransportQuery): Words {
  return {
    zh: `为节省供应商的调用额度，${formatDate(date, 'zh')}从${from.name.zh}出发的班次没有查全。指定这一天出发即可查询。`,
    en: `To save a supplier's few calls, departures from ${from.name.en} on ${formatDate(date, 'en')} were not all searched. Ask to leave on that day to see them.`,
  };
}

/** What a result cannot hold, whatever the suppliers said: what none sells or was asked for, and trains not yet on sale. */
export function gapsIn(query: Query, suppliers: OfferSource[], offers: Offer[], now: Instant): Words[] {
  const able = covering(suppliers, { ...query, hints: undefined });
  if (query.kind === 'room') {
    const { zh, en } = query.city.name;
    return able.length > 0 ? [] : [unsold({ zh: `${zh}的酒店`, en: `hotels in ${en}` })];
  }
  return [
    ...unsoldRides({ ...query, hints: undefined }, suppliers),
    ...(covering(suppliers, query).length < able.length ? [spared(query)] : []),
    ...unlistedTrains(query, unlistedUntil(query, suppliers, offers, now)),
  ];
}

export function disconnected(supplier: string): Words {
  return {
    zh: `这条报价的供应商（${supplier}）已不再接入，请重新规划。`,
    en: `This offer's supplier (${supplier}) is no longer connected. Plan again.`,
  };
}
