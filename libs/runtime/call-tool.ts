import { z } from 'zod';
import { putQuestion } from './call-model.js';
import type { ModelCall, Outcome, Step } from './journal.js';
import { guardsOf, RunStopped, type NextTool, type Turn } from './run.js';
import { stateOf, type Move } from './state.js';
import { Refusal, type ToolUse } from './tool.js';

type Delegate = (signal: AbortSignal) => ToolUse<unknown>['delegate'];

function failure(error: unknown): Outcome {
  return { ok: false, error: error instanceof Error ? error.message : String(error) };
}

async function runTool({ call, decider }: Move, use: ToolUse<unknown>, turn: Turn): Promise<Outcome> {
  const tool = turn.agent.tools.find(({ name }) => name === call.tool);
  if (!tool || (tool.playbookOnly && decider === 'model'))
    throw new Refusal(`There is no tool named ${call.tool}.`);
  const input = tool.input.safeParse(call.input);
  if (!input.success) throw new Refusal(z.prettifyError(input.error));
  try {
    // Through JSON, so that a live run and a resumed one see the same thing.
    return { ok: true, output: JSON.parse(JSON.stringify(await tool.run(input.data, use))) };
  } catch (error) {
    if (error instanceof RunStopped || error instanceof Refusal) throw error;
    turn.run.log.warn({ traceId: turn.run.id, err: error }, `${call.tool} failed`);
    return failure(error);
  }
}

function asker(turn: Turn, modelCalls: ModelCall[]): ToolUse<unknown>['ask'] {
  return async (question) => {
    if (!turn.run.model || !stateOf(turn).modelReady) return null;
    const { answer, record } = await putQuestion(turn.run.model, question, turn).catch((cause: unknown) => {
      throw RunStopped.because(cause);
    });
    modelCalls.push(record);
    return answer;
  };
}

/** Makes one call through the guards, and returns the step that records it. */
export async function callTool(move: Move, turn: Turn, delegate: Delegate): Promise<Step> {
  const startedAt = performance.now();
  const effects: Omit<Step, 'entries'> = { events: [], writes: [] };
  const modelCalls: ModelCall[] = [];
  // A guard may narrow the signal, and whatever the tool starts must stop with it.
  const under = (signal: AbortSignal): Pick<ToolUse<unknown>, 'signal' | 'delegate' | 'ask'> => ({
    signal,
    delegate: delegate(signal),
    ask: asker({ ...turn, signal }, modelCalls),
  });
  const pipeline = guardsOf(turn).reduceRight<NextTool>(
    (next, guard) => (use) => guard.aroundTool?.(move.call, use, next, turn) ?? next(use),
    (use) => runTool(move, { ...use, ...under(use.signal) }, turn),
  );
  const outcome = await pipeline({
    callId: move.call.id,
    context: turn.context,
    state: stateOf(turn),
    cache: turn.run.cache,
    once: (_key, compute) => compute(),
    emit: (event) => effects.events.push(event),
    write: (write) => effects.writes.push(write),
    ...under(turn.signal),
  }).catch((error: unknown) => {
    if (error instanceof Refusal) return failure(error);
    throw error;
  });
  const about = { agent: turn.agent.name, scope: turn.scope, durationMs: performance.now() - startedAt };
  return {
    entries: [
      {
        kind: 'result',
        ...about,
        callId: move.call.id,
        outcome,
        ...(modelCalls.length > 0 && { modelCalls }),
      },
    ],
    ...(outcome.ok ? effects : { events: [], writes: [] }),
  };
}
