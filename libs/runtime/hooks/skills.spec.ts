import { describe, expect, it } from '@jest/globals';
import { loadSkillTool, runAgent } from '#runtime';
import { agentAsking, run, scriptedModel, tool } from '../../../test/support/runtime.js';
import { inTurn } from '../../../test/support/scripted-model.js';

const skills = ['search', 'compare'].map((name) => ({
  name,
  summary: `How to ${name}.`,
  text: `Full text of ${name}.`,
}));
const pinnedIn = ({ system }: { system: string }) =>
  skills.filter(({ text }) => system.includes(text)).map(({ name }) => name);

describe('skills', () => {
  it('loads a skill when its step starts and folds it afterwards', async () => {
    const { model, requests } = await scriptedModel(
      inTurn({ calls: [['next']] }, { calls: [['next', { again: true }]] }, { text: 'Done.' }),
    );
    const agent = agentAsking([tool('next', () => null)], {
      skills,
      step: ({ moves }) => ({ skill: moves.length === 1 ? 'search' : null, phase: 'routine' }),
    });
    await runAgent(agent, null, run({ model }));
    expect(requests.map(pinnedIn)).toEqual([[], ['search'], []]);
    expect(requests[2]!.system).toContain('How to search.');
  });

  it('keeps a loaded skill pinned after its call is compressed away', async () => {
    let round = 0;
    const { model, requests } = await scriptedModel(() => {
      if (++round === 1) return { calls: [['load_skill', { name: 'compare' }]] };
      return round < 8 ? { text: '再看看'.repeat(900), calls: [['next', { round }]] } : { text: 'Done.' };
    });
    await runAgent(
      agentAsking([loadSkillTool(skills), tool('next', () => null)], { skills }),
      null,
      run({ model }),
    );
    expect(requests.at(-1)!.results).not.toContainEqual({ loaded: 'compare' });
    expect(requests.slice(1).map(pinnedIn)).toEqual(Array(7).fill(['compare']));
  });
});
