import { z } from 'zod';
import { readPreferences, understand } from '#language';
import { effectsOf, maskNumbers } from '#likings';
import { call, lastOutput } from '#runtime';
import { reply, tool, type Errand, type Specialist } from '../errand.js';
import { replyTo } from './reply.js';
import { revise, type Revision } from './revise.js';

const QUOTED_CHARACTERS = 300;
const PLAN_AGAIN = { zh: '重新规划', en: 'Plan again' };

function quote(said: string): string {
  const characters = Array.from(maskNumbers(said));
  return characters.slice(0, QUOTED_CHARACTERS).join('') + (characters.length > QUOTED_CHARACTERS ? '…' : '');
}

/** Offers to plan the conversation's trip again, unless another agent is about to answer this message. */
async function choicesAfter(
  { recorded, forgotten }: Revision,
  { text, now, language, desk }: Errand,
): Promise<string[]> {
  const changed = [...forgotten, ...recorded.map(({ preference }) => preference)];
  const reranks =
    changed.flatMap(effectsOf).includes('ranking') && understand(text, now).intent === 'preference';
  return reranks && (await desk.trips.current()) ? [PLAN_AGAIN[language]] : [];
}

const keepPreferences = tool({
  name: 'keep_preferences',
  description: 'Records, forgets or lists the lasting preferences that the message names.',
  input: z.object({}),
  output: z.object({ recorded: z.int(), forgotten: z.int() }),
  async run(_, use) {
    const { said, text, desk } = use.context;
    const request = readPreferences(text);
    const revision = revise(await desk.preferences.current(), request);
    const { recorded, forgotten } = revision;
    if (recorded.length + forgotten.length > 0) {
      const { readOnly } = desk.preferences;
      if (readOnly) {
        reply(use, readOnly);
        return { recorded: 0, forgotten: 0 };
      }
      use.write(async () => {
        await desk.preferences.forget(forgotten);
        for (const { preference } of recorded) await desk.preferences.record(preference, quote(said));
      });
    }
    reply(use, replyTo(request, revision), await choicesAfter(revision, use.context));
    return { recorded: recorded.length, forgotten: forgotten.length };
  },
});

export const preferences: Specialist = {
  agent: {
    name: 'preferences',
    tools: [keepPreferences],
    playbook: (state) => (lastOutput(state, keepPreferences) ? [] : [call(keepPreferences, {})]),
  },
  intents: ['preference'],
  joinsIn({ text }) {
    const { record, forget } = readPreferences(text);
    return record.length > 0 || forget === 'all' || forget.length > 0;
  },
};
