import {
  inBoth,
  type BriefLeg,
  type City,
  type LocalDate,
  type Meeting,
  type TripBrief,
  type Words,
} from '#travel';
import { ask, dayChoices, dayWords, type Blank, type Question } from '../brief/questions.js';
import { citiesOf, sameCity } from '../brief/route.js';
import {
  dayInWeek,
  resolveDay,
  weekdayOf,
  type Anchor,
  type Calendar,
  type Day,
} from '../sentence/calendar.js';
import type { Phrase } from '../sentence/phrases.js';
import { quote, type Sentence } from '../sentence/sentence.js';
import { ofKind, type Span, type Token, type TokenOf, type Site } from '../sentence/tokens.js';

/** A brief while one message edits it, with what the message has spoken of so far. */
export class Draft {
  doubt: Question | null = null;
  leg: BriefLeg | null = null;
  meeting: Meeting | null = null;
  /** The part of the day that this message gave that meeting, with no hour yet. */
  meetingPart: TokenOf<'part'> | null = null;
  lastDate: LocalDate | null = null;
  /** The legs that this message has given a day. */
  readonly dated = new Set<BriefLeg>();
  /** The leg that each phrase spoke of. */
  readonly spoken = new Map<Phrase, BriefLeg>();
  private readonly used = new Set<Token>();

  constructor(
    readonly brief: TripBrief,
    readonly sentence: Sentence,
    readonly calendar: Calendar,
    /** What the last question asked for. */
    readonly blank: Blank | null = null,
    /** The trip's days as the traveller last saw them, assumed ones included. */
    readonly shown: { start: LocalDate | null; end: LocalDate | null } = { start: null, end: null },
  ) {}

  /** Records that a token reached the brief. One that never does is reported as unread. */
  use<T extends Token | undefined>(token: T): T {
    if (token) this.used.add(token);
    return token;
  }

  hasUsed(token: Token): boolean {
    return this.used.has(token);
  }

  /** The start of a week or month that the message names, as 下周 in 下周去合肥，周五走. */
  get period(): Anchor | null {
    const clauses = this.sentence.clauses.filter(
      ({ leftovers, tokens }) => leftovers.length === 0 || ofKind(tokens, 'place').length > 0,
    );
    const [token] = clauses.flatMap(({ tokens }) => ofKind(tokens, 'period'));
    return token && token.from > this.calendar.today ? { date: this.use(token).from, side: 'after' } : null;
  }

  /** The first doubt is the one that is asked. */
  doubtThat(question: Question): void {
    this.doubt ??= question;
  }

  /** Null, with a doubt, for a day that does not exist. */
  dateOf(token: TokenOf<'date'>, anchor: Anchor | null): LocalDate | null {
    const date = this.resolve(this.use(token).day, token, anchor);
    if (date && token.weekday && token.weekday !== weekdayOf(date)) {
      const [said, day] = [quote(this.sentence, token), dayWords(date)];
      const choices = dayChoices('bare', [date, dayInWeek(date, 0, token.weekday)], this.calendar.today);
      this.doubtThat(
        ask(
          `「${said}」的日期和星期对不上：那天是 ${day.zh}。是哪一天？`,
          `The date and weekday in "${said}" disagree: that day is ${day.en}. Which do you mean?`,
          choices,
        ),
      );
      return null;
    }
    this.lastDate = date ?? this.lastDate;
    return date;
  }

  /** The last day of a range that starts on `first`. */
  lastDateOf(token: TokenOf<'date'>, first: LocalDate | null): LocalDate | null {
    return token.until && first ? this.resolve(token.until, token, { date: first, side: 'after' }) : null;
  }

  private resolve(day: Day, span: Span, anchor: Anchor | null): LocalDate | null {
    const date = resolveDay(day, this.calendar, anchor);
    const said = quote(this.sentence, span);
    if (!date)
      this.doubtThat(
        ask(
          `日历上没有「${said}」这一天。是哪一天？`,
          `There is no such date as "${said}". Which day do you mean?`,
        ),
      );
    return date;
  }

  /** The readings of a name within one city. Empty, with a doubt, when it is unknown or could be several. */
  placesOf(token: TokenOf<'place'>): Site[] {
    const { places, role } = this.use(token);
    const said = quote(this.sentence, token);
    const cities = places
      .map(({ city }) => city)
      .filter((city, index, all) => all.findIndex((other) => sameCity(city, other)) === index);
    const city =
      (places[0]?.kind === 'city' && !token.ambiguous ? undefined : this.familiar(cities, token)) ??
      (token.ambiguous ? undefined : cities[0]);
    if (city) return places.filter((place) => sameCity(place.city, city));
    if (cities.length === 0) {
      this.doubtThat(
        ask(
          `我不认识「${said}」这个城市。请检查写法，或者告诉我附近的大城市。`,
          `I don't know a city called "${said}". Please check the spelling, or name a larger city nearby.`,
        ),
      );
    } else {
      const lead = role === 'from' ? { zh: '从', en: 'From ' } : { zh: '去', en: 'To ' };
      const choices = cities
        .slice(0, 4)
        .map((one) => inBoth((language) => lead[language] + fullName(one, places)[language]));
      this.doubtThat(
        ask(
          `「${said}」不止一处，你指的是哪一个？`,
          `There is more than one "${said}". Which do you mean?`,
          choices,
        ),
      );
    }
    return [];
  }

  cityOf(token: TokenOf<'place'>): City | null {
    return this.placesOf(token)[0]?.city ?? null;
  }

  /** The one of `cities` that the trip or the rest of the message already names. */
  familiar(cities: City[], except: Token): City | undefined {
    const named = ofKind(this.sentence.tokens, 'place').flatMap((token) =>
      token !== except && token.role !== 'from' && !token.ambiguous ? (token.places[0]?.city ?? []) : [],
    );
    return [this.leg?.to, ...citiesOf(this.brief), ...named]
      .map((known) => cities.find((city) => sameCity(city, known)))
      .find(Boolean);
  }
}

function fullName({ id, name, region, country }: City, readings: Site[]): Words {
  if (!readings.some(({ kind, city }) => kind === 'city' && city.id === id)) return name;
  return { zh: `${region?.zh ?? ''}${name.zh}`, en: `${name.en}, ${region?.en ?? country}` };
}
