import { checkProse, citationsIn, sentencesOf } from '../citations.js';
import { record } from '../record.js';
import type { Guard } from '../run.js';
import { stateOf } from '../state.js';

/** Publishes the model's prose a whole sentence at a time, without the sentences that no record supports. */
export const factCheck: Guard = {
  name: 'fact check',
  role: 'guard',
  async aroundModel(prompt, listener, next, turn) {
    const { mind } = turn.agent;
    if (!mind || prompt.answer) return next(prompt, listener);
    // From the journal rather than the prompt, which compaction has stripped of the unseen fields.
    const state = stateOf(turn);
    const outputs = state.moves.map(({ outcome }) => (outcome?.ok ? outcome.output : null));
    const citations = citationsIn([outputs, mind.situation(state, turn.context)]);

    let published = '';
    const commits: Promise<void>[] = [];
    const onText = (text: string): void => {
      const checked = checkProse(sentencesOf(text).slice(0, -1).join(''), citations, mind.claims);
      if (checked === published) return;
      published = checked;
      const commit = record({ entries: [], events: [mind.drafting(checked)], writes: [] }, turn);
      // Awaited below, once the stream has ended.
      commit.catch(() => undefined);
      commits.push(commit);
    };
    try {
      const reply = await next(prompt, { ...listener, onText });
      return { ...reply, checked: checkProse(reply.text, citations, mind.claims) };
    } finally {
      await Promise.all(commits);
    }
  },
};
