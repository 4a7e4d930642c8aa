// From a sentence to its plan on the socket, with a slow model and slow suppliers: the playbook, and pure ReAct.
import { register } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { AGENT_NAMES, answerMessage } from '#agents';
import { readModelSettings } from '#runtime';
import { interleaved, median, rounded } from '../figures.js';
import { Install } from '../install.js';
import { Traveller } from '../traveller.js';

const MODEL_MS = 2000;
const SUPPLIER_MS = 1000;
/** Each side runs at no latency this often first. */
const WARM_UPS = 6;

/**
 * The fewest turns in which a model can take the nine steps. It must see the notebook to know the searches; all
 * else it asks for at once, and the gates run that in order. It waits for the review only if `present` refuses.
 */
function shortestReAct({ situation: { done, searchesToMake, repairDue } }) {
  if (!done.includes('notebook'))
    return { calls: [['read_requirements'], ['read_constraints'], ['write_notebook']] };
  if (repairDue) return { calls: [['repair']] };
  const searches = searchesToMake.map((key) => ['search', { key }]);
  return { calls: [...searches, ['score_candidates'], ['combine'], ['review'], ['present']] };
}

export async function plan(rig) {
  register('../strip-types.js', import.meta.url);
  const { startScriptedModel } = await import('../../test/support/scripted-model.ts');
  const { modelThat } = await import('../../test/support/model-scripts.ts');
  const scale = rig.quick ? 0.5 : 1;
  let mode;
  const script = modelThat({ steps: shortestReAct });
  const model = await startScriptedModel((asked) => sleep(MODEL_MS * mode.scale, script(asked)));
  const slowed = (supplier) => ({
    ...supplier,
    search: async (query, signal) => {
      await sleep(SUPPLIER_MS * mode.scale);
      return supplier.search(query, signal);
    },
  });
  const install = await Install.create('plan', rig);
  const { url } = await install.serveHere({
    model: readModelSettings(model.environment, AGENT_NAMES),
    answer: ({ desk, ...message }) =>
      answerMessage({
        ...message,
        playbooks: mode.playbooks,
        desk: { ...desk, supplier: slowed(desk.supplier) },
      }),
  });
  const traveller = await Traveller.signIn(install, 'colleague@example.com', url);

  const side = (playbooks) => async (round) => {
    mode = { playbooks, scale: round < WARM_UPS ? 0 : scale };
    await traveller.converse();
    const {
      plan: { proposals },
      ...times
    } = await traveller.plan(round);
    const asked = model.requests.splice(0);
    const tokens = asked.reduce((sum, { promptTokens, replyTokens }) => sum + promptTokens + replyTokens, 0);
    return {
      ...times,
      calls: asked.length,
      tokens,
      totals: JSON.stringify(proposals.map(({ total }) => total)),
    };
  };
  const { ours, react } = await interleaved(
    { ours: side(true), react: side(false) },
    { warmUps: WARM_UPS, rounds: 3 },
  );
  const faults = await install.query('SELECT fault FROM journal_entries WHERE fault IS NOT NULL');
  traveller.leave();
  await install.close();
  await model.close();
  if (faults.length > 0) throw new Error(`The model failed (${faults[0].fault}), so rules did its work`);
  if (ours.some(({ totals }, round) => totals !== react[round].totals))
    throw new Error('The two plans differ');

  const middle = (runs, name) => median(runs.map((run) => run[name]));
  const most = (runs, name) => Math.max(...runs.map((run) => run[name]));
  return {
    planSpeedup: rounded(middle(react, 'planMs') / middle(ours, 'planMs'), 2),
    modelCalls: most(ours, 'calls'),
    tokens: most(ours, 'tokens'),
    planMs: Math.round(middle(ours, 'planMs')),
    firstProgressMs: Math.round(middle(ours, 'progressMs')),
    react: {
      planMs: Math.round(middle(react, 'planMs')),
      modelCalls: middle(react, 'calls'),
      tokens: middle(react, 'tokens'),
    },
    simulatedMs: { model: MODEL_MS * scale, supplier: SUPPLIER_MS * scale },
  };
}
