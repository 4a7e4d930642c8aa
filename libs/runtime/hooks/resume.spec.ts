import { describe, expect, it } from '@jest/globals';
import { MemoryRunStore, runAgent, type Step } from '#runtime';
import { agentAsking, agentCalling, run, scriptedModel, tool } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

class CrashingStore extends MemoryRunStore {
  constructor(public commitsLeft: number) {
    super();
  }

  override async commit(step: Step) {
    if (this.commitsLeft-- <= 0) throw new Error('Crash');
    return super.commit(step);
  }
}

async function crashAndResume(
  commits: number,
  ...[agent, overrides]: [ReturnType<typeof agentCalling>, Parameters<typeof run>[0]?]
) {
  const store = new CrashingStore(commits);
  await expect(runAgent(agent, null, run({ ...overrides, store }))).rejects.toThrow('Crash');
  store.commitsLeft = Infinity;
  return { store, state: await runAgent(agent, null, run({ ...overrides, store })) };
}

describe('resume', () => {
  it('runs only the other one again after a crash between two parallel tools', async () => {
    const ran: string[] = [];
    await crashAndResume(
      2,
      agentCalling(['trains', 'hotels'].map((name) => tool(name, () => ran.push(name)))),
    );
    expect(ran).toEqual(['trains', 'hotels', 'hotels']);
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7])(
    "makes each write and event once after a crash at commit %d, a sub-agent's too",
    async (commits) => {
      const written: string[] = [];
      const writing = (name: string) =>
        tool(name, (_, use) => {
          use.write(async () => void written.push(name));
          use.emit({ type: name, data: null });
          return null;
        });
      const handOver = tool('hand_over', (_, use) =>
        use.delegate(agentCalling([writing('inner')]), null).then(() => null),
      );
      const { store } = await crashAndResume(commits, agentCalling([writing('outer')], [handOver]));
      expect([written, store.events.map(({ type }) => type)]).toEqual([1, 2].map(() => ['outer', 'inner']));
    },
  );

  it('does not ask the model again for a decision that it stored, and sends its reasoning back', async () => {
    const { model, requests, refused } = await scriptedModel(
      inTurn({ calls: [['look']] }, { text: 'Found' }),
      'deepseek',
    );
    const agent = agentAsking([tool('look', () => 'it')], {
      step: () => ({ skill: null, phase: 'judgement' }),
    });
    const { state } = await crashAndResume(1, agent, { model });
    expect([state.modelAnswer, requests.length, refused]).toEqual(['Found', 2, []]);
    expect(requests[1]!.body.messages[2]!.reasoning_content).toBe('thought 1');
  });

  it('closes an unanswered call of a tool that no longer exists', async () => {
    const store = new CrashingStore(1);
    await expect(runAgent(agentCalling([tool('old', () => 1)]), null, run({ store }))).rejects.toThrow(
      'Crash',
    );
    store.commitsLeft = Infinity;
    const { moves } = await runAgent(agentCalling([tool('new', () => 2)]), null, run({ store }));
    expect(moves.map(({ outcome }) => outcome?.ok)).toEqual([false, true]);
  });
});
