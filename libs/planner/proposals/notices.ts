import type { Proposal, Words } from '#travel';
import type { Facts } from '../facts.js';

const CLASS_UNSTATED: Words = {
  zh: '你没有说席别，这里显示的是最便宜的座位。',
  en: ' You did not say its class, so the cheapest seat is shown.',
};

/** What a reader of these totals must know: each exchange rate used, and tickets left out as already held. */
export function noticesFor(proposals: Proposal[], { brief, policy }: Facts): Words[] {
  const legs = proposals.flatMap((proposal) => proposal.legs);
  const items = [...legs.filter(({ booked }) => !booked), ...proposals.flatMap(({ stays }) => stays)];
  const amounts = [...items.map(({ price }) => price), ...(brief.budget ? [brief.budget] : [])];
  const { currency: into, exchangeRates: rates } = policy;
  const inBase = (currency: string): number | undefined =>
    currency === rates?.base ? 1 : rates?.perUnit[currency];

  const exchanged = [...new Set(amounts.map(({ currency }) => currency))].flatMap((currency) => {
    const [from, to] = [inBase(currency), inBase(into)];
    if (currency === into || !rates || !from || !to) return [];
    const rate = `1 ${currency} = ${Number((from / to).toPrecision(6))} ${into}`;
    return {
      zh: `外币按公司 ${rates.asOf} 的汇率折算：${rate}。`,
      en: `Amounts are converted at the company rate of ${rates.asOf}: ${rate}.`,
    };
  });
  const tickets = new Map(
    legs.flatMap(({ booked, number, leg }) => (booked ? [[number, leg] as const] : [])),
  );
  const held = [...tickets].map(([number, leg]) => {
    const guessed = brief.legs[leg]?.class ? { zh: '', en: '' } : CLASS_UNSTATED;
    return {
      zh: `${number} 已经订好，不计入总价。${guessed.zh}`,
      en: `${number} is already booked, so it is not in the total.${guessed.en}`,
    };
  });
  return [...exchanged, ...held];
}
