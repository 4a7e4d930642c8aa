import { formatDate, type Instant, type Mode, type Query, type SearchResult, type Words } from '#travel';
import type { Supplier } from '../supplier.js';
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

/** What a result cannot hold, whatever the suppliers said: what none of them sells, and trains not yet on sale. */
export function gapsIn(query: Query, asked: Supplier[], { offers }: SearchResult, now: Instant): Words[] {
  if (query.kind === 'room') {
    const { zh, en } = query.city.name;
    return asked.length > 0 || query.hints?.spare
      ? []
      : [unsold({ zh: `${zh}的酒店`, en: `hotels in ${en}` })];
  }
  const { from, to, date, mode } = query;
  const lacking = (goods: Words): Words =>
    unsold({
      zh: `${from.name.zh}到${to.name.zh}的${goods.zh}`,
      en: `${goods.en} from ${from.name.en} to ${to.name.en}`,
    });
  if (asked.length === 0) return [lacking(GOODS[mode ?? 'any'])];
  if (asked.some(({ sandbox }) => sandbox) || from.country !== 'CN' || to.country !== 'CN') return [];
  const isSold = (each: Mode): boolean =>
    asked.some((supplier) => supplier.covers?.({ ...query, mode: each }) ?? true);
  const modes = mode ? [mode] : (['train', 'flight'] as const);
  const gaps = modes.filter((each) => !isSold(each)).map((each) => lacking(GOODS[each]));
  const opens = mode !== 'flight' && isSold('train') && salesOpenOn(date, now);
  if (!opens || offers.some(({ source }) => source.salesOpenOn)) return gaps;
  const presale = {
    zh: `${formatDate(date, 'zh')}的火车票${formatDate(opens, 'zh')}开售，现在还查不到车次。`,
    en: `Train tickets for ${formatDate(date, 'en')} go on sale on ${formatDate(opens, 'en')}, and no trains are listed yet.`,
  };
  return [...gaps, presale];
}

export function disconnected(supplier: string): Words {
  return {
    zh: `这条报价的供应商（${supplier}）已不再接入，请重新规划。`,
    en: `This offer's supplier (${supplier}) is no longer connected. Plan again.`,
  };
}
