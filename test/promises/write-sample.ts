// npm run stored-sample -- NAME: stores a company in the middle of its work, for every later version to finish.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { answerMessage } from '#agents';
import { backUp } from '../../apps/cli/backup.js';
import { tripOf, tripWithCard } from '../support/booking.js';
import { eventually } from '../support/client.js';
import { SERVER_NOW, startTestServer } from '../support/server.js';
import { createStores } from '../support/services.js';
import { SAMPLE_KEY, SAMPLES } from './samples.js';

const PAUSED_TEXT = '4月6日从北京去上海，4月8日回，坐高铁';
let paused = false;

/** Holds that message's run from its first stored search result until the server stops. */
function pausing(message) {
  const commit = async (step) => {
    if (!paused) await message.store.commit(step);
    const journal = await message.store.read();
    const searches = journal.flatMap(({ calls = [] }) => calls).filter(({ tool }) => tool === 'search');
    paused ||= journal.some(({ callId }) => searches.some(({ id }) => id === callId));
    if (!paused) return;
    if (!message.signal.aborted) await once(message.signal, 'abort');
    throw message.signal.reason;
  };
  return answerMessage(
    message.text === PAUSED_TEXT ? { ...message, store: { ...message.store, commit } } : message,
  );
}

async function work(server) {
  const [colleague, approver] = [await server.signIn('colleague'), await server.signIn('approver')];
  await colleague.post('/preferences', { topic: 'seat', value: 'window' });
  const booked = await tripWithCard(colleague, approver, '2027-03-16');
  await booked.trip.answer(booked.card);
  await booked.trip.settled(['done']);
  const asked = await tripWithCard(colleague, approver, '2027-03-23');
  const requestId = await (await tripOf(colleague, '2027-03-30')).file();
  const conversationId = await colleague.newConversation();
  const runId = await colleague.send(conversationId, PAUSED_TEXT);
  await eventually(() => paused);

  const answers = {};
  for (const path of ['/me', '/preferences', '/travellers', '/bookings', `/travel-requests/${requestId}`]) {
    const { status, body } = await colleague.get(path);
    assert.equal(status, 200, path);
    assert.notEqual(body.items?.length, 0, path);
    answers[path] = body;
  }
  const eventTypes = {};
  for (const id of [booked.trip.conversationId, asked.trip.conversationId, conversationId]) {
    eventTypes[id] = (await colleague.events(id)).map(({ type }) => type).join(' ');
  }
  return {
    now: SERVER_NOW,
    pausedRun: { conversationId, runId },
    openCard: { conversationId: asked.trip.conversationId, id: asked.card.id },
    waitingRequest: requestId,
    eventTypes,
    answers,
  };
}

const { values, positionals } = parseArgs({
  options: { unreleased: { type: 'boolean' } },
  allowPositionals: true,
});
const [name = ''] = positionals;
const [backup, notes] = ['backup', 'json'].map((ending) => join(SAMPLES, `${name}.${ending}`));
if (!/^\w[\w.-]*$/.test(name) || (existsSync(backup) && !values.unreleased)) {
  console.error(
    'Give a new name, such as the version. To replace a sample that no release had, add --unreleased.',
  );
  process.exit(1);
}

const stores = await createStores();
try {
  const server = await startTestServer({ stores, environment: SAMPLE_KEY, answer: pausing, drainMs: 0 });
  const contents = await work(server).finally(server.stop);
  await rm(backup, { force: true });
  await backUp(backup, { ...stores.environment, ...SAMPLE_KEY });
  await chmod(backup, 0o644);
  await writeFile(notes, `${JSON.stringify(contents, null, 2)}\n`);
  console.log(`Wrote ${backup}`);
} finally {
  await stores.remove();
}
