import { z } from 'zod';
import { understand, type Understanding } from '#language';
import { call, HOOKS, lastOutput, memoryCache, runAgent, toolFor, type Agent } from '#runtime';
import type { Message } from './answer-message.js';
import { masterAgent } from './master/agent.js';
import { understandByRules } from './master/clarity.js';
import { readingSchema, readWithModel } from './master/reading.js';

type Sentence = Omit<Message, 'desk'>;

const read = toolFor<Sentence>()({
  name: 'consult_model',
  description: 'Has the model read the sentence.',
  input: z.object({}),
  output: readingSchema.nullable(),
  untimed: true,
  run: (_, { context, ask }) => readWithModel(ask, context.text, context.now, null),
});

const reader: Agent<Sentence> = {
  name: masterAgent.name,
  tier: masterAgent.tier,
  tools: [read],
  playbook: (state) => (lastOutput(state, read) === undefined ? [call(read, {})] : []),
};

/** Reads one sentence as MasterAgent would at the start of a conversation. */
export async function understandMessage(sentence: Sentence): Promise<Understanding> {
  const { runId: id, text, now, store, signal, log, model } = sentence;
  const byRules = understandByRules(text, now);
  if (byRules.confident || !model) return byRules;
  const alone = { caller: '', cache: memoryCache(), playbooks: true, history: () => Promise.resolve([]) };
  const state = await runAgent(reader, sentence, {
    id,
    now,
    store,
    signal,
    log,
    model,
    hooks: HOOKS,
    ...alone,
  });
  const reading = lastOutput(state, read);
  return reading ? { ...understand(reading.text, now), intent: reading.intent } : byRules;
}
