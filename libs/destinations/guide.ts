import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { BriefSection } from '#contracts';
import { memoryCache, type Cache } from '#runtime';
import { withSignal } from '#signals';
import {
  allowedToolSchema,
  type AllowedTool,
  type Answer,
  type DestinationAbilities,
  type NearbyQuery,
} from '#suppliers';
import {
  coordinatesSchema,
  dayForecastSchema,
  excerptSchema,
  inBoth,
  instantSchema,
  nearbyPlaceSchema,
  visaRuleSchema,
  wordsSchema,
  type Attribution,
  type City,
  type Coordinates,
  type DayForecast,
  type Excerpt,
  type Instant,
  type NearbyPlace,
  type VisaRule,
  type Words,
} from '#travel';

const MINUTE_MS = 60_000;
const KEEP_MINUTES = { drives: 15, tools: 15, weather: 30, news: 30, nearby: 360, geocode: 1440, visa: 1440 };
/** For one service, after which the next is asked. */
const PATIENCE_MS = 8000;

const drivesSchema = z.array(z.object({ origin: z.int(), minutes: z.number() }));

/** A connected service. `version` differs between accounts, and after any change to one. */
export interface Informant {
  title: Words;
  version: string;
  adapter: DestinationAbilities;
}

export type Found<Value> = BriefSection &
  ({ value: Value; source: Attribution } | { value: null; source: null });

type Call<Value> = (signal: AbortSignal) => Promise<Answer<Value>>;

interface Question<Value> {
  ability: keyof typeof KEEP_MINUTES;
  schema: z.ZodType<Value>;
  /** All that the answer depends on. */
  about: unknown;
  /** Undefined for a service that lacks the ability. */
  put(adapter: DestinationAbilities): Call<Value> | undefined;
}

/** Asks the connected services about places: in order, from the cache where it can, and never by throwing. */
export class Guide {
  constructor(
    private readonly informants: Informant[],
    private readonly cache: Cache,
    private readonly now: () => Instant,
  ) {}

  static unconnected(): Guide {
    return new Guide([], memoryCache(), () => new Date().toISOString());
  }

  can(ability: Exclude<keyof DestinationAbilities, 'knows'>, city?: City): boolean {
    return this.knowing(city).some(({ adapter }) => adapter[ability]);
  }

  weather(city: City, until?: AbortSignal): Promise<Found<DayForecast[]>> {
    return this.ask(this.knowing(city), until, {
      ...{ ability: 'weather', schema: z.array(dayForecastSchema), about: [city.at, city.name, city.zone] },
      put: ({ weather }) => weather?.bind(null, city),
    });
  }

  geocode(city: City, address: string, until?: AbortSignal): Promise<Found<Coordinates>> {
    return this.ask(this.knowing(city), until, {
      ...{ ability: 'geocode', schema: coordinatesSchema, about: [city.at, city.name, address] },
      put: ({ geocode }) => geocode?.bind(null, city, address),
    });
  }

  drives(
    city: City,
    origins: Coordinates[],
    to: Coordinates,
    until?: AbortSignal,
  ): Promise<Found<z.infer<typeof drivesSchema>>> {
    return this.ask(this.knowing(city), until, {
      ...{ ability: 'drives', schema: drivesSchema, about: [origins, to] },
      put: ({ drives }) => drives?.bind(null, origins, to),
    });
  }

  nearby(city: City, query: NearbyQuery, until?: AbortSignal): Promise<Found<NearbyPlace[]>> {
    return this.ask(this.knowing(city), until, {
      ...{ ability: 'nearby', schema: z.array(nearbyPlaceSchema), about: query },
      put: ({ nearby }) => nearby?.bind(null, query),
    });
  }

  visa(passport: string, destination: string, until?: AbortSignal): Promise<Found<VisaRule>> {
    return this.ask(this.informants, until, {
      ...{ ability: 'visa', schema: visaRuleSchema, about: [passport, destination] },
      put: ({ visa }) => visa?.bind(null, passport, destination),
    });
  }

  news(query: string, until?: AbortSignal): Promise<Found<Excerpt[]>> {
    return this.ask(this.informants, until, {
      ...{ ability: 'news', schema: z.array(excerptSchema), about: query },
      put: ({ news }) => news?.bind(null, query),
    });
  }

  /** By server, which is named as the admin named it. */
  tools(until?: AbortSignal): Promise<(Found<AllowedTool[]> & { server: string })[]> {
    const question: Question<AllowedTool[]> = {
      ...{ ability: 'tools', schema: z.array(allowedToolSchema), about: null },
      put: ({ tools }) => tools,
    };
    const servers = this.informants.filter(({ adapter }) => adapter.tools);
    return Promise.all(
      servers.map(async (each) => ({ ...(await this.ask([each], until, question)), server: each.title.en })),
    );
  }

  /** Never cached, since nothing says how long its answer holds. */
  async useTool(
    server: string,
    name: string,
    input: Record<string, unknown>,
    until: AbortSignal,
  ): Promise<Found<Excerpt[]>> {
    const informant = this.informants.find(({ title, adapter }) => adapter.useTool && title.en === server);
    if (!informant?.adapter.useTool)
      return { status: 'not_connected', value: null, source: null, notices: [] };
    return foundBy(informant, await informant.adapter.useTool(name, input, until), this.now());
  }

  private knowing(city: City | undefined): Informant[] {
    return this.informants.filter(({ adapter }) => !city || (adapter.knows?.(city) ?? true));
  }

  private async ask<Value>(
    informants: Informant[],
    until: AbortSignal | undefined,
    question: Question<Value>,
  ): Promise<Found<Value>> {
    const misses: Found<Value>[] = [];
    for (const informant of informants) {
      const call = question.put(informant.adapter);
      if (!call) continue;
      const found = await this.askOne(informant, call, question, until);
      if (found.source) return { ...found, notices: [...misses, found].flatMap(({ notices }) => notices) };
      misses.push(found);
    }
    const status = misses.some((miss) => miss.status === 'failed')
      ? 'failed'
      : (misses[0]?.status ?? 'not_connected');
    return { status, value: null, source: null, notices: misses.flatMap(({ notices }) => notices) };
  }

  private async askOne<Value>(
    informant: Informant,
    call: Call<Value>,
    { ability, schema, about }: Question<Value>,
    until: AbortSignal | undefined,
  ): Promise<Found<Value>> {
    const hash = createHash('sha256').update(JSON.stringify([informant.version, about]));
    const key = `guide:${ability}:${hash.digest('base64url')}`;
    const keepMs = KEEP_MINUTES[ability] * MINUTE_MS;
    const kept = keptSchema(schema).safeParse(JSON.parse((await this.cache.get(key)) ?? 'null')).data;
    const at = this.now();
    if (kept && Date.parse(at) - Date.parse(kept.at) < keepMs)
      return foundBy(informant, kept.answer, kept.at);

    const answer = await withSignal([AbortSignal.timeout(PATIENCE_MS), until], call);
    if (answer.status !== 'failed') await this.cache.set(key, JSON.stringify({ answer, at }), keepMs);
    return foundBy(informant, answer, at);
  }
}

function keptSchema<Value>(value: z.ZodType<Value>): z.ZodType<{ answer: Answer<Value>; at: Instant }> {
  const answer = z.union([
    z.object({ status: z.literal('ok'), value }),
    z.object({ status: z.literal('partial'), value, notice: wordsSchema }),
    z.object({ status: z.literal('empty'), notice: wordsSchema.nullable() }),
  ]);
  return z.object({ answer, at: instantSchema });
}

function foundBy<Value>({ title }: Informant, answer: Answer<Value>, at: Instant): Found<Value> {
  const { status } = answer;
  const said = status === 'ok' ? null : answer.notice;
  // An adapter knows only the kind of its service, not the name that the admin gave this one.
  const named =
    said &&
    inBoth((language) =>
      said[language].includes(title[language])
        ? said[language]
        : `${title[language]}${language === 'zh' ? '：' : ': '}${said[language]}`,
    );
  const notices = named ? [named] : [];
  if ('value' in answer) return { status, value: answer.value, source: { name: title, at }, notices };
  const nothing = { zh: `${title.zh}没有查到结果。`, en: `${title.en} found nothing.` };
  return { status, value: null, source: null, notices: named ? notices : [nothing] };
}
