import { Injectable } from '@nestjs/common';
import type { PageQuery, RunSummary, RunTrace } from '#contracts';
import { Database, isUuid, Problem, readPage, type Page } from '#platform';
import { Masker } from '#runtime';
import type { RunRecord } from './run.entity.js';
import { Runs } from './runs.js';
import { stepsOf } from './steps.js';

type Row = Pick<RunRecord, 'id' | 'text' | 'receivedAt' | 'startedAt' | 'finishedAt' | 'outcome'> &
  Pick<RunSummary, 'person' | 'tokens' | 'agents' | 'modelFaults'>;

/** `$1` is the most rows to give, newest first. */
const summaries = (condition: string): string => `
  SELECT r.id, r.text, r.outcome, received_at AS "receivedAt", started_at AS "startedAt", finished_at AS "finishedAt",
         json_build_object('id', p.id, 'name', p.name, 'email', p.email) AS person, journal.*
  FROM (SELECT * FROM runs WHERE ${condition} ORDER BY received_at DESC, id DESC LIMIT $1) r
  JOIN conversations c ON c.id = r.conversation_id
  JOIN people p ON p.id = c.owner_id,
  LATERAL (
    SELECT coalesce(sum(tokens), 0)::integer AS tokens,
           coalesce(array_agg(agent ORDER BY id), '{}') AS agents,
           coalesce(array_agg(DISTINCT fault) FILTER (WHERE fault IS NOT NULL), '{}') AS "modelFaults"
    FROM journal_entries WHERE run_id = r.id
  ) journal
  ORDER BY r.received_at DESC, r.id DESC`;

function summaryOf({ text, receivedAt, startedAt, finishedAt, outcome, agents, ...row }: Row): RunSummary {
  return {
    ...row,
    text: new Masker([text]).text(text),
    receivedAt: receivedAt.toISOString(),
    status: outcome ?? (startedAt ? 'running' : 'waiting'),
    agents: [...new Set(agents)],
    durationMs: startedAt && finishedAt && finishedAt.getTime() - startedAt.getTime(),
  };
}

/** Everyone's runs, masked. Callers have checked access. */
@Injectable()
export class Traces {
  constructor(
    private readonly database: Database,
    private readonly runs: Runs,
  ) {}

  async list(query: PageQuery): Promise<Page<RunSummary>> {
    const { items, next } = await readPage<Row>(
      query,
      ({ receivedAt, id }) => ({ at: receivedAt, id }),
      (after, take) =>
        after
          ? this.database.query(summaries('(received_at, id) < ($2, $3)'), [take, after.at, after.id])
          : this.database.query(summaries('true'), [take]),
    );
    return { items: items.map(summaryOf), next };
  }

  async read(id: string): Promise<RunTrace> {
    const [row] = isUuid(id) ? await this.database.query<Row>(summaries('id = $2'), [1, id]) : [];
    if (!row) throw Problem.notFound({ zh: '运行记录', en: 'run' });
    const steps = row.startedAt
      ? stepsOf(await this.runs.journal(id), row.startedAt, new Masker([row.text]))
      : [];
    return { ...summaryOf(row), steps };
  }
}
