import { z } from 'zod';
import type { Outcome, Step, ToolCall } from './journal.js';
import { guardsOf, type NextTool, type Turn } from './run.js';
import { stateOf } from './state.js';
import { Refusal, type ToolUse } from './tool.js';

type Delegate = (signal: AbortSignal) => ToolUse<unknown>['delegate'];

function failure(error: unknown): Outcome {
  return { ok: false, error: error instanceof Error ? error.message : String(error) };
}

async function runTool(call: ToolCall, use: ToolUse<unknown>, turn: Turn): Promise<Outcome> {
  const tool = turn.agent.tools.find(({ name }) => name === call.tool);
  if (!tool) throw new Refusal(`There is no tool named ${call.tool}.`);
  const input = tool.input.safeParse(call.input);
  if (!input.success) throw new Refusal(z.prettifyError(input.error));
  try {
    // Through JSON, so that a live run and a resumed one see the same thing.
    return { ok: true, output: JSON.parse(JSON.stringify(await tool.run(input.data, use))) };
  } catch (error) {
    if (error instanceof RunStopped) throw error;
    if (!(error instanceof Refusal))
      turn.run.log.warn({ traceId: turn.run.id, err: error }, `${call.tool} failed`);
    return failure(error);
  }
}

/** A guard failed or the playbook is stuck. It passes through the tool of a sub-agent and ends the whole run. */
export class RunStopped extends Error {}

/** Makes one call through the guards, and returns the step that records it. */
export async function callTool(call: ToolCall, turn: Turn, delegate: Delegate): Promise<Step> {
  const startedAt = performance.now();
  const effects: Omit<Step, 'entries'> = { events: [], writes: [] };
  const pipeline = guardsOf(turn).reduceRight<NextTool>(
    (next, guard) => (use) => guard.aroundTool?.(call, use, next, turn) ?? next(use),
    (use) => runTool(call, { ...use, delegate: delegate(use.signal) }, turn),
  );
  const outcome = await pipeline({
    context: turn.context,
    state: stateOf(turn.entries),
    signal: turn.signal,
    cache: turn.run.cache,
    once: (_key, compute) => compute(),
    emit: (event) => effects.events.push(event),
    write: (write) => effects.writes.push(write),
    delegate: delegate(turn.signal),
  }).catch((error: unknown) => {
    if (error instanceof Refusal) return failure(error);
    throw error;
  });
  const durationMs = performance.now() - startedAt;
  return {
    entries: [
      { kind: 'result', agent: turn.agent.name, scope: turn.scope, durationMs, callId: call.id, outcome },
    ],
    ...(outcome.ok ? effects : { events: [], writes: [] }),
  };
}
