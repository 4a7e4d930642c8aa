import type { Place } from '#gazetteer';
import type { Coordinates, Mode, Preference, TravelClass, Weights } from '#travel';
import type { Day } from './calendar.js';

export type PartOfDay = 'small_hours' | 'early' | 'morning' | 'noon' | 'afternoon' | 'evening' | 'all_day';

/** Small words that give the values around them a role. */
export type Cue =
  | 'from'
  | 'to'
  | 'in'
  | 'near'
  | 'depart'
  | 'outbound'
  | 'arrive'
  | 'back'
  | 'then'
  | 'and'
  | 'until'
  | 'before'
  | 'after'
  | 'meeting'
  | 'hotel'
  | 'check_in'
  | 'check_out'
  | 'own_lodging'
  | 'one_way'
  | 'round_trip'
  | 'day_trip'
  | 'evening_before'
  | 'every_leg'
  | 'any'
  | 'not'
  | 'drop'
  | 'change'
  | 'new_trip'
  | 'rather'
  | 'budget'
  | 'at_most'
  | 'per_night'
  | 'per_person'
  | 'booked'
  | 'request'
  | 'keep'
  | 'earlier'
  | 'later'
  | 'another'
  | 'nearer'
  | 'cheaper'
  | 'better'
  | 'repeat'
  | 'look_up';

/** Something asked for earlier that a traveller can give up. */
export type Demand =
  | 'mode'
  | 'class'
  | 'service'
  | 'hubs'
  | 'hours'
  | 'room'
  | 'stars'
  | 'distance'
  | 'nightly'
  | 'budget'
  | 'pins'
  | 'declined';

export interface Clock {
  hour: number;
  minute: number;
  /** False when it could be morning or evening. */
  exact: boolean;
}

/** A place of the gazetteer, or one of the person's own, which may not have been located. */
export type Site = Omit<Place, 'at'> & { at: Coordinates | null; saved?: true };

export type PlaceRole = 'from' | 'to' | 'in' | 'near';

export type Meaning =
  /** `weekday` is one that was said beside the date, and should agree with it. */
  | { kind: 'date'; day: Day; until?: Day; weekday?: number }
  /** A whole week or month: too wide to travel on, but enough to list trips by. */
  | { kind: 'period'; from: string; to: string }
  | { kind: 'clock'; clock: Clock; until?: Clock }
  | { kind: 'part'; part: PartOfDay }
  | { kind: 'length'; nights: number; inDays: boolean }
  | { kind: 'hours'; minutes: number }
  /** 晚一天, "two days earlier". `stay` moves the end of the trip alone. */
  | { kind: 'shift'; days: number; stay: boolean }
  /** `currency` is null for a bare number. */
  | { kind: 'amount'; amount: number; currency: string | null }
  | { kind: 'people'; count: number }
  | { kind: 'names'; names: string[] }
  /** `places` is empty for a name that stands where a city should and is not known. */
  | { kind: 'place'; places: Site[]; ambiguous?: boolean; role?: PlaceRole }
  /** `places` are the known ones inside the name; `whole` when they locate the venue itself. */
  | { kind: 'venue'; name: string; places: Site[]; whole: boolean; use: 'meeting' | 'lodging' }
  | { kind: 'mode'; mode: Mode }
  | { kind: 'class'; class: TravelClass; mode: Mode | null }
  | { kind: 'service'; number: string; mode: Mode }
  | { kind: 'room'; room: string }
  | { kind: 'stars'; stars: number }
  | { kind: 'distance'; km: number }
  | { kind: 'liking'; topic: Preference['topic']; value: string }
  | { kind: 'priority'; factor: keyof Weights }
  | { kind: 'waiver'; demand: Demand }
  | { kind: 'why_not'; subject: string }
  /** Marks its clause as a wish to keep in the traveller's own words. */
  | { kind: 'wish' }
  | { kind: 'cue'; cue: Cue }
  /** Words that say nothing, marked so that no cue is read inside them. */
  | { kind: 'noise' };

export interface Span {
  start: number;
  end: number;
}

/** `negated` covers what is refused and what is being replaced. */
export type Token = Meaning & Span & { negated?: boolean };
export type Kind = Token['kind'];
export type TokenOf<K extends Kind> = Extract<Token, { kind: K }>;

export function isCue(token: Token | undefined, ...cues: Cue[]): boolean {
  return token?.kind === 'cue' && cues.includes(token.cue);
}

export function hasCue(tokens: Token[], ...cues: Cue[]): boolean {
  return tokens.some((token) => !token.negated && isCue(token, ...cues));
}

export function refusesCue(tokens: Token[], ...cues: Cue[]): boolean {
  return tokens.some((token) => token.negated && isCue(token, ...cues));
}

export function ofKind<K extends Kind>(tokens: Token[], kind: K): TokenOf<K>[] {
  return tokens.filter((token): token is TokenOf<K> => token.kind === kind);
}

export function stated<K extends Kind>(tokens: Token[], kind: K): TokenOf<K>[] {
  return ofKind(tokens, kind).filter((token: Token) => !token.negated);
}

export function refused<K extends Kind>(tokens: Token[], kind: K): TokenOf<K>[] {
  return ofKind(tokens, kind).filter((token: Token) => token.negated);
}

export function isTime(token: Token | undefined): boolean {
  return token?.kind === 'date' || token?.kind === 'clock' || token?.kind === 'part';
}
