import type { BriefSection, MapPin } from '#contracts';
import type { Policy } from '#policy';
import type { City, Instant, LocalDate, Words } from '#travel';
import type { Found, Guide } from './guide.js';

/** A stay in one city, as far as it is known. */
export interface Visit {
  city: City;
  from: LocalDate;
  to: LocalDate;
  travellers: number;
  /** The country that the traveller sets out from, where that is known. */
  home: string | null;
  /** Its stations, venues and hotels. */
  pins: MapPin[];
  /** The names of those that have no position. */
  unplaced: string[];
}

/** All that a brief may know of a passport. */
export interface Passport {
  country: string;
  expiresOn: LocalDate;
}

export interface Briefing {
  guide: Guide;
  policy: Policy;
  grade: string | null;
  passport: () => Promise<Passport | null>;
  now: Instant;
  signal: AbortSignal;
}

/** `wanted` names the kind of service, for when there is none. */
export function sectionOf({ status, source, notices }: Found<unknown>, wanted: Words): BriefSection {
  if (status !== 'not_connected') return { status, source, notices };
  const notice = { zh: `未连接${wanted.zh}。`, en: `No source of ${wanted.en} is connected.` };
  return { status, source, notices: [notice] };
}
