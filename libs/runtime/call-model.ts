import type { ModelCall } from './journal.js';
import { ModelError, type Model, type Usage } from './model/model.js';
import { requestOf, type Prompt } from './prompt.js';
import { guardsOf, type CheckedReply, type NextModel, type Turn } from './run.js';
import type { Question } from './tool.js';

const NO_TOKENS: Usage = { input: 0, output: 0, reasoning: 0, cached: 0 };

export interface Consultation {
  /** Null when the model failed; `record` says how. */
  reply: CheckedReply | null;
  record: ModelCall;
}

export function blankPrompt({ agent }: Turn, prefix: string): Prompt {
  const nothing = { pinned: [], notes: [], situation: null, history: [], task: '', rounds: [], tools: [] };
  return {
    prefix,
    ...nothing,
    answer: null,
    tier: agent.tier ?? 'strong',
    phase: 'routine',
    thinkingBudget: 0,
  };
}

/** Makes one model call through the guards. */
export async function callModel(model: Model, draft: Prompt, turn: Turn): Promise<Consultation> {
  const guards = guardsOf(turn);
  const send = guards.reduceRight<NextModel>(
    (next, guard) => (prompt, listener) =>
      guard.aroundModel?.(prompt, listener, next, turn) ?? next(prompt, listener),
    async (prompt, listener) => ({
      ...(await model.complete(requestOf(prompt, turn.agent.name), listener)),
      checked: '',
    }),
  );
  const prompt = guards.reduce((shaped, guard) => guard.beforeModel?.(shaped, turn) ?? shaped, draft);
  const startedAt = performance.now();
  try {
    const reply = await send(prompt, { signal: turn.signal });
    const durationMs = performance.now() - startedAt;
    return { reply, record: { model: reply.model, usage: reply.usage, durationMs, failure: null } };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const failure = { fault: error.fault, message: error.message };
    turn.run.log.warn({ traceId: turn.run.id, ...failure }, 'The model failed; the playbook takes over');
    const durationMs = performance.now() - startedAt;
    return { reply: null, record: { model: model.name, usage: NO_TOKENS, durationMs, failure } };
  }
}

/** Puts a tool's question to the model. An answer of the wrong shape is a fault of the model. */
export async function putQuestion<Answer>(
  model: Model,
  question: Question<Answer>,
  turn: Turn,
): Promise<{ answer: Answer | null; record: ModelCall }> {
  const { name, prompt, schema, situation, task = '', phase = 'routine' } = question;
  const answer = { name, description: 'Gives the answer.', schema };
  const draft = { ...blankPrompt(turn, prompt), situation, task, phase, answer };
  const { reply, record } = await callModel(model, draft, turn);
  if (!reply) return { answer: null, record };
  const parsed = schema.safeParse(reply.answer);
  if (parsed.success) return { answer: parsed.data, record };
  return {
    answer: null,
    record: { ...record, failure: { fault: 'garbled', message: `Not a valid ${name}.` } },
  };
}
