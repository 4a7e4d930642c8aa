// The same reads, in turn, of a company and of one a tenth of its size.
import { interleaved, p95, rounded, timed } from '../figures.js';
import { addHistory, READERS, sampleTrip, TEAM } from '../history.js';
import { Install } from '../install.js';
import { emailOf } from '../rows.js';
import { Traveller } from '../traveller.js';

/** Each gives a path, and is read by an approver or by anyone. */
const READS = {
  inbox: { approver: true, path: () => '/approvals?state=waiting' },
  decided: { approver: true, path: () => '/approvals?state=decided&limit=20' },
  trips: { path: () => '/my-trips?when=past' },
  requests: { path: () => '/travel-requests' },
  conversations: { path: () => '/conversations' },
  events: { path: ({ conversationId }) => `/conversations/${conversationId}/events` },
};

async function companyWith(trips, sample, rig) {
  const install = await Install.create(`trips_${trips}`, rig);
  const { url } = await install.serve('api');
  await addHistory(install, sample, trips);
  const readers = [];
  for (let number = 0; number < READERS; number += 1) {
    const reader = await Traveller.signIn(install, emailOf(number), url);
    reader.conversationId = (await reader.get('/conversations')).items[0].id;
    readers.push(reader);
  }
  const read =
    ({ approver, path }) =>
    (round) => {
      const reader = readers[(approver ? round * TEAM : round) % READERS];
      return timed(async () => {
        if ((await reader.get(path(reader))).items.length === 0) throw new Error(`${path(reader)} was empty`);
      });
    };
  return { install, read };
}

export async function reads(rig) {
  const trips = rig.quick ? 10_000 : 100_000;
  const sample = await sampleTrip(rig);
  const [small, large] = await Promise.all(
    [trips / 10, trips].map((count) => companyWith(count, sample, rig)),
  );
  await large.install.query('CHECKPOINT');
  const readP95Ms = {};
  for (const [name, read] of Object.entries(READS)) {
    const times = await interleaved(
      { small: small.read(read), large: large.read(read) },
      { warmUps: 20, rounds: rig.quick ? 100 : 200 },
    );
    readP95Ms[name] = { tenth: rounded(p95(times.small)), full: rounded(p95(times.large)) };
  }
  await Promise.all([small.install.close(), large.install.close()]);
  const slowdowns = Object.values(readP95Ms).map(({ tenth, full }) => full / tenth);
  return { readSlowdown: rounded(Math.max(...slowdowns), 2), trips, readP95Ms };
}
