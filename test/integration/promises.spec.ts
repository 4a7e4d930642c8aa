import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { readEvent } from '#contracts';
import { Clock, Database, Workers } from '#platform';
import { restoreFrom } from '../../apps/cli/restore.js';
import { breakingChanges } from '../promises/breaking-changes.js';
import { committedApi, servedApi } from '../promises/openapi.js';
import { SAMPLE_KEY, SAMPLES } from '../promises/samples.js';
import { dataOf } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { startTestServer } from '../support/server.js';
import { createStores } from '../support/services.js';

const DAY_MS = 86_400_000;
const names = readdirSync(SAMPLES).flatMap((file) => file.match(/^(.*)\.backup$/)?.[1] ?? []);

describe.each(names)('the data stored by %s', (name) => {
  const sample = JSON.parse(readFileSync(join(SAMPLES, `${name}.json`), 'utf8'));
  let now = new Date(sample.now);
  let stores, server, colleague, restored;
  const sql = (text, values = []) => server.app.get(Database).query(text, values);

  beforeAll(async () => {
    stores = await createStores();
    restored = await restoreFrom(join(SAMPLES, `${name}.backup`), { ...stores.environment, ...SAMPLE_KEY });
    // The workers wait, so that the data can first be read as it was stored.
    const held = jest.spyOn(Workers.prototype, 'start').mockResolvedValue(undefined);
    const environment = { ...SAMPLE_KEY, TRIPDESK_DEMO_PASSWORD: '' };
    server = await startTestServer({ stores, environment, clock: new Clock(() => now) }).finally(() =>
      held.mockRestore(),
    );
    // Work falls due by the database's clock, which cannot be set back to the day of the backup.
    await sql('UPDATE pending_work SET due_at = due_at + (now() - $1)', [restored.createdAt]);
    colleague = await server.signIn('colleague');
  });
  afterAll(async () => {
    await server?.stop();
    await stores.remove();
  });

  test('reads as it did', async () => {
    expect(restored).toMatchObject({ skipped: [], keys: 'present' });
    for (const [path, answer] of Object.entries(sample.answers)) {
      expect((await colleague.get(path)).body).toMatchObject(answer);
    }
    for (const [conversationId, types] of Object.entries(sample.eventTypes)) {
      const events = (await colleague.events(conversationId)).map(readEvent);
      expect(events.map((event) => event?.type).join(' ')).toContain(types);
    }
  });

  test('has a paused run, which goes on from its journal to one plan', async () => {
    const { conversationId, runId } = sample.pausedRun;
    const journal = async () =>
      (await sql('SELECT entry FROM journal_entries WHERE run_id = $1 ORDER BY id', [runId])).map(
        ({ entry }) => entry,
      );
    const searchesIn = (entries) =>
      entries.flatMap(({ calls = [] }) => calls).filter(({ tool }) => tool === 'search');
    const stored = await journal();
    expect(searchesIn(stored)).not.toEqual([]);
    expect(dataOf(await colleague.events(conversationId), 'plan.presented')).toBeUndefined();

    await server.app.get(Workers).start();
    const events = await colleague.finished(conversationId, runId);
    expect(events.filter(({ type }) => /^(run|plan)\./.test(type))).toMatchObject([
      { type: 'run.started' },
      { type: 'plan.presented', data: { status: 'planned' } },
      { type: 'run.finished', data: { outcome: 'done' } },
    ]);
    expect(searchesIn(await journal())).toEqual(searchesIn(stored));
  });

  test('has an open card, which books with the sealed identity document', async () => {
    const { conversationId, id } = sample.openCard;
    expect((await colleague.post(`/confirmations/${id}`, { decision: 'confirm' })).status).toBe(200);
    const purchase = async () => dataOf(await colleague.events(conversationId), 'purchase.updated');
    await eventually(async () => (await purchase())?.status === 'done');
    const { items } = (await colleague.get('/bookings')).body;
    const booked = items.filter((booking) => booking.conversationId === conversationId);
    expect(booked.map(({ status }) => status)).toEqual(['confirmed', 'confirmed', 'confirmed']);
  });

  test('has a waiting request, which its approver decides', async () => {
    const approver = await server.signIn('approver');
    const path = `/travel-requests/${sample.waitingRequest}`;
    await approver.post(`${path}/decision`, { decision: 'approve', comment: '同意' });
    expect((await colleague.get(path)).body.status).toBe('approved');
  });

  test('has work for later, which is done in its time', async () => {
    now = new Date(now.getTime() + 60 * DAY_MS);
    const due = await sql('UPDATE pending_work SET due_at = now() WHERE claim IS NULL RETURNING id');
    expect(due).not.toEqual([]);
    const untried =
      'SELECT FROM pending_work WHERE id = ANY($1) AND last_error IS NULL AND (due_at <= now() OR claim IS NOT NULL)';
    await eventually(async () => (await sql(untried, [due.map(({ id }) => id)])).length === 0);
    expect(await sql('SELECT kind, last_error FROM pending_work WHERE last_error IS NOT NULL')).toEqual([]);
  });

  // Any server would do, and this one saves a start.
  if (name !== names[0]) return;
  test('the API keeps every promise of docs/openapi.json, which lists all of it', async () => {
    const [committed, served] = [await committedApi(), await servedApi(server)];
    expect(breakingChanges(committed, served)).toEqual([]);
    if (!isDeepStrictEqual(committed, served)) {
      throw new Error(
        'The API has changed without a break. Run `npm run openapi` and commit docs/openapi.json.',
      );
    }
  });
});
