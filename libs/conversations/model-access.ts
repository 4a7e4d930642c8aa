import { Injectable } from '@nestjs/common';
import { Counter, Registry } from 'prom-client';
import type { Person } from '#people';
import { Clock, Database, Settings } from '#platform';
import { ModelError, tokensOf, type JournalEntry, type Model, type ModelReply } from '#runtime';
import { dateOf } from '#travel';
import { ModelUseRecord } from './model-use.entity.js';

type Spent = Pick<ModelReply, 'model' | 'usage'>;

/** The install's model as each person gets it: within their daily limit. */
@Injectable()
export class ModelAccess {
  private current = (): Promise<Model | null> => Promise.resolve(null);
  private readonly tokens: Counter<'model' | 'kind'>;
  private readonly calls: Counter<'model' | 'outcome'>;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
    metrics: Registry,
  ) {
    this.tokens = new Counter({
      name: 'tripdesk_model_tokens_total',
      help: 'Tokens by kind; cached ones are also counted as input',
      labelNames: ['model', 'kind'],
      registers: [metrics],
    });
    this.calls = new Counter({
      name: 'tripdesk_model_calls_total',
      help: 'Model calls, by "ok" or the fault that was left after retries',
      labelNames: ['model', 'outcome'],
      registers: [metrics],
    });
  }

  /** Asked at the start of each run, so a change of model needs no restart. */
  connect(current: () => Promise<Model | null>): void {
    this.current = current;
  }

  /** The call that crosses the limit is finished; the next is refused. */
  async for({ id: personId, baseCity }: Person): Promise<Model | null> {
    const model = await this.current();
    if (!model) return null;
    return {
      name: model.name,
      complete: async (request, listener) => {
        const day = dateOf(this.clock.instant(baseCity?.zone));
        await this.refusePastLimit(personId, day);
        const attempts: Spent[] = [];
        try {
          const reply = await model.complete(request, {
            ...listener,
            onWaste: (spent) => attempts.push(spent),
          });
          attempts.push(reply);
          return reply;
        } finally {
          for (const spent of attempts) await this.count(personId, day, spent);
        }
      },
    };
  }

  /** From the journal, which also knows the faults that show only after a reply: a wrong shape, a loop. */
  measure(entries: JournalEntry[]): void {
    for (const { model, usage, failure } of entries.flatMap(({ modelCalls = [] }) => modelCalls)) {
      this.calls.inc({ model, outcome: failure?.fault ?? 'ok' });
      for (const [kind, count] of Object.entries(usage)) this.tokens.inc({ model, kind }, count);
    }
  }

  private async count(personId: string, day: string, spent: Spent): Promise<void> {
    const { cached, output, reasoning } = spent.usage;
    await this.database.query(
      `INSERT INTO model_use AS used (person_id, day, model, tokens, cached, output)
       VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (person_id, day, model) DO UPDATE SET tokens = used.tokens + excluded.tokens,
         cached = used.cached + excluded.cached, output = used.output + excluded.output`,
      [personId, day, spent.model, tokensOf([spent]), cached, output + reasoning],
    );
  }

  private async refusePastLimit(personId: string, day: string): Promise<void> {
    const { dailyTokens } = this.settings;
    if (dailyTokens === null) return;
    const used = await this.database.manager.findBy(ModelUseRecord, { personId, day });
    if (used.reduce((sum, { tokens }) => sum + Number(tokens), 0) >= dailyTokens) {
      throw new ModelError('daily_limit', `The daily limit of ${dailyTokens} tokens is used up.`);
    }
  }
}
