import { afterEach } from '@jest/globals';
import { z } from 'zod';
import {
  askModel,
  HOOKS,
  MemoryRunStore,
  openModel,
  readModelSettings,
  type Agent,
  type Cache,
  type Mind,
  type Run,
  type Tool,
} from '#runtime';
import { startScriptedModel, type Provider, type Script, type ScriptedModel } from './scripted-model.js';

const started: ScriptedModel[] = [];
afterEach(() => Promise.all(started.splice(0).map((server) => server.close())));

/** The real client in front of a scripted server, which stops after the test. */
export async function scriptedModel(
  script: Script,
  provider?: Provider,
  settings: Record<string, string> = {},
) {
  const server = await startScriptedModel(script, provider);
  started.push(server);
  const agents = ['master', 'review', 'clerk'];
  return {
    ...server,
    model: await openModel(readModelSettings({ ...server.environment, ...settings }, agents)!),
  };
}

export function mapCache(): Cache & { entries: Map<string, string> } {
  const entries = new Map<string, string>();
  return {
    entries,
    get: async (key) => entries.get(key) ?? null,
    set: async (key, value) => void entries.set(key, value),
  };
}

export const silentLog = { debug() {}, warn() {} };

export function run(overrides: Partial<Run> = {}) {
  return {
    id: 'run-1',
    caller: 'person-1',
    now: '2027-03-01T09:00:00+08:00',
    store: new MemoryRunStore(),
    cache: mapCache(),
    model: null,
    playbooks: true,
    history: async () => [],
    hooks: HOOKS,
    signal: new AbortController().signal,
    log: silentLog,
    ...overrides,
  } as Run & { store: MemoryRunStore };
}

export function tool(
  name: string,
  work: Tool<unknown>['run'],
  overrides: Partial<Tool<unknown>> = {},
): Tool<unknown> {
  return { name, description: name, input: z.looseObject({}), output: z.unknown(), run: work, ...overrides };
}

/** Calls each list of tools in turn, in parallel within a list, until each has succeeded. */
export function agentCalling(...steps: Tool<unknown>[][]): Agent<unknown> {
  return {
    name: 'clerk',
    tools: steps.flat(),
    playbook({ moves }) {
      const undone = ({ name }: Tool<unknown>) =>
        !moves.some(({ call, outcome }) => call.tool === name && outcome?.ok);
      const step = steps.find((tools) => tools.some(undone)) ?? [];
      return step.filter(undone).map(({ name }) => ({ tool: name, input: {} }));
    },
  };
}

/** Leaves everything to the model. */
export function agentAsking(tools: Tool<unknown>[], mind: Partial<Mind<unknown>> = {}): Agent<unknown> {
  return {
    name: 'clerk',
    tools,
    playbook: () => askModel([]),
    mind: {
      prompt: 'You are a clerk.',
      skills: [],
      claims: /\bsubmitted\b/,
      task: () => 'Help me.',
      situation: () => null,
      step: () => ({ skill: null, phase: 'routine' }),
      drafting: (text) => ({ type: 'draft', data: text }),
      ...mind,
    },
  };
}

export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
