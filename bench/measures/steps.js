// A durable loop of ten tool calls with an instant model: our runtime, and LangGraph on the same database.
import { z } from 'zod';
import { askModel, HOOKS, runAgent } from '#runtime';
import { until } from '../../test/chaos/children.js';
import { interleaved, median, rounded, timed } from '../figures.js';
import { Install } from '../install.js';
import { installPeers } from '../peers/install.js';
import { Traveller } from '../traveller.js';

const STEPS = 10;
const TASK = 'Look up ten fares, one after another.';

const lookUp = {
  name: 'look_up',
  description: 'Looks up one fare.',
  input: z.object({ step: z.number() }),
  output: z.object({ train: z.string(), yuan: z.number() }),
  run: ({ step }) => ({ train: `G${step + 1}`, yuan: 550 + step }),
};

const clerk = {
  name: 'clerk',
  tools: [lookUp],
  playbook: () => askModel([]),
  progress: ({ moves }) => ({ type: 'clerk.progress', data: moves.filter(({ outcome }) => outcome).length }),
  mind: {
    prompt: 'You look up fares.',
    skills: [],
    claims: /\bbooked\b/,
    task: () => TASK,
    situation: () => null,
    step: () => ({ skill: null, phase: 'routine' }),
    drafting: (text) => ({ type: 'agent.drafting', data: { text } }),
  },
};

const instantModel = {
  name: 'instant',
  async complete({ messages }) {
    const step = messages.filter(({ role }) => role === 'tool').length;
    const calls = step < STEPS ? [{ tool: lookUp.name, input: { step } }] : [];
    const usage = { input: 0, output: 0, reasoning: 0, cached: 0 };
    return { model: 'instant', text: '', reasoning: '', calls, answer: null, usage };
  },
};

/** The loop's milliseconds. It gives the number of calls that it made. */
async function lap(loop) {
  let made;
  const ms = await timed(async () => (made = await loop()));
  if (made !== STEPS) throw new Error(`A loop made ${made} calls, not ${STEPS}`);
  return ms;
}

export async function steps(rig) {
  installPeers();
  const { openLangGraph } = await import('../peers/langgraph.js');
  const install = await Install.create('steps', rig);
  let onLap;
  // A worker calls this with the store of a real run, which commits each step under the conversation's lease.
  const answer = async ({ runId: id, now, store, signal, log, desk }) => {
    const run = { id, now, store, signal, log, caller: desk.traveller.id, cache: desk.cache };
    const setUp = { model: instantModel, playbooks: true, history: async () => [], hooks: HOOKS };
    const loop = async () =>
      (await runAgent(clerk, null, { ...run, ...setUp })).moves.filter(({ outcome }) => outcome?.ok).length;
    const ms = lap(loop);
    onLap(ms);
    await ms;
  };
  const { url } = await install.serveHere({ answer });
  const traveller = await Traveller.signIn(install, 'colleague@example.com', url);
  const graph = await openLangGraph(install.databaseUrl, { steps: STEPS, lookUp });

  // No socket follows the run: LangGraph delivers to nobody either.
  async function ours() {
    const { id } = await traveller.post('/conversations');
    const lapped = new Promise((resolve) => (onLap = resolve));
    const { runId } = await traveller.post(`/conversations/${id}/messages`, {
      clientMessageId: id,
      text: TASK,
    });
    const ms = await lapped;
    const ended = 'SELECT FROM runs WHERE id = $1 AND outcome IS NOT NULL';
    await until('the end of a run', async () => (await install.query(ended, [runId])).length, { everyMs: 5 });
    return ms;
  }
  const laps = await interleaved(
    {
      ours,
      sync: () => lap(() => graph.run(TASK, 'sync')),
      async: () => lap(() => graph.run(TASK, 'async')),
    },
    { warmUps: 10, rounds: rig.quick ? 15 : 60 },
  );
  await graph.close();
  await install.close();

  const [stepMs, sync, async] = [laps.ours, laps.sync, laps.async].map(median);
  return {
    stepSpeedup: rounded(Math.min(sync, async) / stepMs, 2),
    loopMs: { tripdesk: rounded(stepMs), langGraphSync: rounded(sync), langGraphAsync: rounded(async) },
  };
}
