import {
  className,
  clockOf,
  dateOf,
  daysBetween,
  formatDate,
  formatMinutes,
  otherPriceTexts,
  sourceCaveats,
  type Source,
  type Label,
  type Language,
  type Plan,
  type PlannedLeg,
  type PlannedStay,
  type Proposal,
  type Words,
} from '#travel';

const LABELS: Record<Label, Words> = {
  best: { zh: '推荐', en: 'Best' },
  cheapest: { zh: '最省钱', en: 'Cheapest' },
  fastest: { zh: '最快', en: 'Fastest' },
  preferred: { zh: '最合偏好', en: 'Preferred' },
};
export const SANDBOX: Words = {
  zh: '沙箱报价：均为虚构，不能用于真实出行。',
  en: 'Sandbox offers: invented, and not valid for travel.',
};
const SAY = {
  doorToDoor: { zh: '门到门', en: 'door to door' },
  passed: { zh: '五项审核全部通过', en: 'Passed all five checks' },
  nothing: { zh: '没有可行的方案。', en: 'Nothing fits.' },
  unread: { zh: '没看懂：', en: 'Not understood: ' },
} satisfies Record<string, Words>;

/** What follows a price, such as `  [Unofficial source]  [Tuniu: ¥553 a seat]`. */
export function sourceNotes(sources: Source[], of: 'seat' | 'room', language: Language): string {
  const notes = [...sourceCaveats(...sources), ...sources.flatMap((source) => otherPriceTexts(source, of))];
  return notes.map((note) => `  [${note[language]}]`).join('');
}

function legLine(leg: PlannedLeg, language: Language): string {
  const days = daysBetween(dateOf(leg.depart), dateOf(leg.arrive));
  const arrive = clockOf(leg.arrive) + (days ? ` (${days > 0 ? '+' : ''}${days})` : '');
  const ride = `${leg.number} ${leg.from} ${clockOf(leg.depart)} → ${leg.to} ${arrive}`;
  const seat = className(leg.mode, leg.class)[language];
  return `${formatDate(dateOf(leg.depart), language)}  ${ride}  ${seat}  ${leg.price.format(language)}`;
}

function stayLine(stay: PlannedStay, language: Language): string {
  const name = language === 'en' ? (stay.nameEn ?? stay.name) : stay.name;
  const dates = `${formatDate(stay.checkIn, language)} – ${formatDate(stay.checkOut, language)}`;
  return `${dates}  ${name} (${stay.room})  ${stay.price.format(language)}`;
}

function proposalLines(proposal: Proposal, language: Language): string[] {
  const labels = proposal.labels.map((label) => LABELS[label][language]).join(' · ');
  const time = `${formatMinutes(proposal.doorToDoorMinutes, language)} ${SAY.doorToDoor[language]}`;
  const chain = [
    ...proposal.legs.map((leg) => ({
      order: leg.leg,
      line: legLine(leg, language) + sourceNotes([leg.source], 'seat', language),
    })),
    ...proposal.stays.map((stay) => ({
      order: stay.stop + 0.5,
      line: stayLine(stay, language) + sourceNotes([stay.source], 'room', language),
    })),
  ].sort((a, b) => a.order - b.order);
  const warnings = proposal.review.dimensions.flatMap(({ findings }) =>
    findings.map(({ text }) => `! ${text[language]}`),
  );
  const details = [
    proposal.reason[language],
    ...chain.map(({ line }) => line),
    ...(warnings.length > 0 ? warnings : [`✓ ${SAY.passed[language]}`]),
  ];
  return [
    `${labels}  ${proposal.total.format(language)}  ${time}`,
    ...details.map((line) => `  ${line}`),
    '',
  ];
}

/** A supplier's text must not move the cursor or recolour the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, ' ');
}

export function describePlan(plan: Plan, language: Language): string {
  const { assumptions, unread } = plan.brief;
  const lines = plan.question
    ? [plan.question, ...(plan.choices ?? []).map((choice) => `  - ${choice}`)]
    : [
        ...plan.proposals.flatMap((proposal) => proposalLines(proposal, language)),
        ...(plan.status === 'infeasible' ? [SAY.nothing[language]] : []),
        ...plan.relaxations.map(({ text }) => `  - ${text[language]}`),
        ...[...assumptions, ...plan.leftOut].map(({ text }) => text[language]),
        ...plan.dropped.map(({ name, text }) => `✗ ${name}: ${text[language]}`),
        ...unread.map((wording) => SAY.unread[language] + wording),
        ...plan.notices.map((notice) => notice[language]),
        ...(plan.sandbox ? [SANDBOX[language]] : []),
      ];
  return lines.map(printable).join('\n').trimEnd();
}
