import { combine, proposalsFor, reviewChoice, scoreCandidates, type Facts } from '#planner';
import {
  formatMinutes,
  inBoth,
  type Language,
  type Mode,
  type Proposal,
  type ReadyBrief,
  type Words,
} from '#travel';

const BY: Record<Mode, Words> = {
  train: { zh: '坐火车', en: 'By train' },
  flight: { zh: '坐飞机', en: 'By air' },
};

/** The trip with every leg that is still to be bought taken this way; null is either way. */
export function travellingBy(brief: ReadyBrief, mode: Mode | null): ReadyBrief {
  const open = { mode, class: null, service: null, fromHub: null, toHub: null };
  return {
    ...brief,
    legs: brief.legs.map((leg) => (leg.booked ? leg : { ...leg, ...open })),
    pins: brief.pins.filter(({ slot }) => slot.kind === 'stay'),
  };
}

function bestBy(mode: Mode, stated: Facts): Proposal | undefined {
  const facts = { ...stated, brief: travellingBy(stated.brief, mode) };
  const choice = combine(scoreCandidates(facts), [])?.best;
  if (!choice || facts.brief.legs.length === 0) return undefined;
  const review = reviewChoice(choice, facts);
  if (review.verdict === 'fail') return undefined;
  return proposalsFor([{ choice, labels: ['best'], review }], facts, { preferences: () => [] })[0];
}

function describe(mode: Mode, proposal: Proposal | undefined, language: Language): string {
  const by = BY[mode][language];
  if (!proposal) return { zh: `${by}：没有符合条件的方案。`, en: `${by}: nothing fits this trip.` }[language];
  const rides = proposal.legs.map(({ number }) => number).join(' + ');
  const [total, time] = [
    proposal.total.format(language),
    formatMinutes(proposal.doorToDoorMinutes, language),
  ];
  const breaches = new Set(
    proposal.legs.flatMap((leg) => leg.breaches.map(({ text }) => `\n· ${text[language]}`)),
  );
  const line = {
    zh: `${by}（${rides}）：合计 ${total}，门到门${time}。`,
    en: `${by} (${rides}): ${total} in all, ${time} door to door.`,
  };
  return line[language] + [...breaches].join('');
}

function difference(train: Proposal, flight: Proposal): Words {
  const dearer = flight.total.exceeds(train.total);
  const gap = dearer ? flight.total.minus(train.total) : train.total.minus(flight.total);
  const saved = train.doorToDoorMinutes - flight.doorToDoorMinutes;
  const time = inBoth((language) => formatMinutes(Math.abs(saved), language));
  return {
    zh: `坐飞机${dearer ? '贵' : '省'} ${gap.format('zh')}，门到门${saved > 0 ? '少' : '多'}${time.zh}。`,
    en: `Flying costs ${gap.format('en')} ${dearer ? 'more' : 'less'}, and takes ${time.en} ${saved > 0 ? 'less' : 'longer'} door to door.`,
  };
}

/** The best reviewed trip by train against the best by air, the difference first. */
export function compareModes(facts: Facts): Words {
  const [train, flight] = [bestBy('train', facts), bestBy('flight', facts)];
  const comparable = train && train.total.currency === flight?.total.currency;
  return inBoth((language) =>
    [
      ...(comparable ? [difference(train, flight)[language]] : []),
      describe('train', train, language),
      describe('flight', flight, language),
    ].join('\n'),
  );
}
