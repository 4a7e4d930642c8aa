import { z } from 'zod';
import type { Outcome } from '../journal.js';
import type { Guard, NextTool } from '../run.js';
import type { Cache, ToolUse } from '../tool.js';

export interface BreakerLimits {
  timeoutMs: number;
  /** This many failures running open the circuit. */
  failures: number;
  /** How long it stays open before one trial call. */
  restMs: number;
}

const REMEMBER_MS = 3_600_000;
const circuitSchema = z
  .object({ failures: z.int(), restUntil: z.number() })
  .catch({ failures: 0, restUntil: 0 });
type Circuit = z.infer<typeof circuitSchema>;

/** Null when the time ran out. The call is then aborted, and nothing that it does later counts. */
async function within(timeoutMs: number, use: ToolUse<unknown>, next: NextTool): Promise<Outcome | null> {
  use.signal.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void =>
    controller.abort(use.signal.reason ?? new Error(`Timed out after ${timeoutMs} ms.`));
  const aborted = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
  const timer = setTimeout(abort, timeoutMs);
  use.signal.addEventListener('abort', abort);
  try {
    const emit: typeof use.emit = (event) => !signal.aborted && use.emit(event);
    const write: typeof use.write = (change) => !signal.aborted && use.write(change);
    const outcome = await Promise.race([aborted, next({ ...use, signal, emit, write })]);
    use.signal.throwIfAborted();
    return outcome;
  } finally {
    clearTimeout(timer);
    use.signal.removeEventListener('abort', abort);
  }
}

// Read and written without a lock: a race lets an extra call through, which does no harm.
async function circuitIn(cache: Cache, key: string): Promise<Circuit> {
  return circuitSchema.parse(JSON.parse((await cache.get(key)) ?? 'null'));
}

/** Times every tool out, and rests a remote one that keeps failing, for all workers, until a trial call works. */
export function breaker(limits: BreakerLimits = { timeoutMs: 60_000, failures: 5, restMs: 30_000 }): Guard {
  return {
    name: 'breaker',
    role: 'guard',
    async aroundTool(call, use, next, { agent, run: { cache } }) {
      const tool = agent.tools.find(({ name }) => name === call.tool);
      if (tool?.untimed) return next(use);
      const timeoutMs = tool?.timeoutMs ?? limits.timeoutMs;
      const input = tool?.remote && tool.input.safeParse(call.input);
      if (!tool?.remote || !input?.success) {
        return (await within(timeoutMs, use, next)) ?? { ok: false, error: `${call.tool} timed out.` };
      }

      const key = `breaker:${agent.name}:${tool.name}`;
      const save = (failures: number): Promise<void> =>
        cache.set(key, JSON.stringify({ failures, restUntil: Date.now() + limits.restMs }), REMEMBER_MS);
      const unavailable: Outcome = { ok: true, output: tool.remote.unavailable(input.data, use.context) };
      const before = await circuitIn(cache, key);
      if (before.failures >= limits.failures) {
        if (Date.now() < before.restUntil) return unavailable;
        // This call is the trial; the others go on resting while it runs.
        await save(before.failures);
      }
      const outcome = await within(timeoutMs, use, next);
      const failed = !outcome?.ok || tool.remote.failed(tool.output.parse(outcome.output), use.context);
      if (failed) await save((await circuitIn(cache, key)).failures + 1);
      else if (before.failures > 0) await save(0);
      return outcome?.ok ? outcome : unavailable;
    },
  };
}
