import { type ReactNode } from 'react';
import {
  className,
  formatDate,
  type BriefLeg,
  type Language,
  type LocalDate,
  type Meeting,
  type TripBrief,
  type Words,
} from '#travel';
import { useLanguage } from '../../shared/language.js';
import styles from './brief-summary.module.css';
import { useHubNames } from './hub-names.js';
import { dotted, roomName } from './items.js';
import { Section } from './section.js';
import { briefWords, leaningWords, stanceWords, words } from './words.js';

function day(date: LocalDate | null, language: Language): string | null {
  return date && formatDate(date, language);
}

function describeLeg(leg: BriefLeg, named: (hub: string) => string, language: Language): string {
  const unknown = briefWords.unknown[language];
  const from = leg.fromHub ? named(leg.fromHub) : (leg.from?.name[language] ?? unknown);
  const to = leg.toHub ? named(leg.toHub) : (leg.to?.name[language] ?? unknown);
  const way = leg.mode === 'train' && leg.highSpeed ? 'highSpeed' : leg.mode;
  return dotted([
    day(leg.date, language),
    `${from} → ${to}`,
    leg.eveningBefore && briefWords.eveningBefore[language],
    leg.service ?? (way && briefWords[way][language]),
    leg.class && className(leg.mode ?? 'train', leg.class)[language],
    leg.booked && briefWords.booked[language],
    leg.departAfter && briefWords.departAfter(leg.departAfter)[language],
    leg.departBefore && briefWords.departBefore(leg.departBefore)[language],
    leg.arriveBy &&
      briefWords.arriveBy(leg.arriveDay ? `${leg.arriveBy} (+${leg.arriveDay})` : leg.arriveBy)[language],
  ]);
}

function describeMeeting({ date, start, end, venue, city }: Meeting, language: Language): string {
  return dotted([
    day(date, language),
    [start, end].filter(Boolean).join('–'),
    venue?.name ?? city?.name[language],
  ]);
}

function describeStay({ openStay }: TripBrief, language: Language): string {
  if (!openStay) return '';
  const dates = [day(openStay.checkIn, language), day(openStay.checkOut, language)];
  return dotted([dates.filter(Boolean).join(' – '), openStay.city?.name[language]]);
}

function describeConditions(brief: TripBrief, language: Language): string {
  const { lodging } = brief;
  return dotted([
    brief.requestId && briefWords.followsRequest[language],
    brief.travellers > 1 && words.travellers(brief.travellers)[language],
    ...brief.companions.map(({ name }) => name),
    brief.budget && briefWords.budget(brief.budget.format(language))[language],
    !lodging.wanted && words.noHotel[language],
    lodging.maxNightly && briefWords.maxNightly(lodging.maxNightly.format(language))[language],
    lodging.near && briefWords.near(lodging.near.name)[language],
    lodging.withinKm !== null && briefWords.withinKm(lodging.withinKm)[language],
    lodging.minStars !== null && briefWords.minStars(lodging.minStars)[language],
    lodging.room && roomName(lodging.room, language),
    ...brief.leanings.map(
      ({ stance, value }) => `${stanceWords[stance][language]} ${leaningWords[value]?.[language] ?? value}`,
    ),
    ...brief.wishes.map((wish) => briefWords.quoted(wish)[language]),
  ]);
}

/** What TripDesk took the request to mean. What it assumed or could not read is marked, to be checked. */
export function BriefSummary({ brief }: { brief: TripBrief }): ReactNode {
  const language = useLanguage();
  const named = useHubNames(brief.legs.flatMap(({ fromHub, toHub }) => [fromHub, toHub]));
  const rows: { term: Words; lines: string[]; marked?: boolean }[] = [
    { term: briefWords.travel, lines: brief.legs.map((leg) => describeLeg(leg, named, language)) },
    { term: briefWords.meeting, lines: brief.meetings.map((meeting) => describeMeeting(meeting, language)) },
    { term: briefWords.stay, lines: [describeStay(brief, language)] },
    { term: briefWords.conditions, lines: [describeConditions(brief, language)] },
    { term: briefWords.assumed, lines: brief.assumptions.map(({ text }) => text[language]), marked: true },
    {
      term: briefWords.unread,
      lines: brief.unread.map((text) => briefWords.quoted(text)[language]),
      marked: true,
    },
  ].filter(({ lines }) => lines.some(Boolean));
  if (rows.length === 0) return null;
  return (
    <Section title={briefWords.title[language]}>
      <dl className={styles.brief}>
        {rows.map(({ term, lines, marked }) => (
          <div key={term.en}>
            <dt>{term[language]}</dt>
            <dd data-marked={marked}>
              {lines.map((line, index) => (
                <span key={index}>{line}</span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
