import type { Asked, Reply, Script } from './scripted-model.js';

export type Job = 'reading' | 'scores' | 'judgement' | 'steps';

export function jobOf({ body, system }: Asked): Job {
  if (body.tools) return 'steps';
  if (system.startsWith('You read one message')) return 'reading';
  return system.startsWith('Score each offer') ? 'scores' : 'judgement';
}

/** The shortlist's rows, as `[id, traits]`. */
export function shortlistOf({ situation }: Asked): [number, string][] {
  return (Object.values(situation.offers).flat() as string[]).map((row) => [parseInt(row), row]);
}

/** Drives the nine steps from the situation alone, as a capable model would. */
function nextStep({ situation }: Asked): Reply {
  const { done, trip, question, searchesToMake, nothingFits, repairDue, pinsDue, noPlanWanted } = situation;
  if (noPlanWanted) return { text: 'Over to you.', calls: [] };
  if (!done.includes('requirements')) return { calls: [['read_requirements'], ['read_constraints']] };
  if (question) return { calls: [['present']] };
  if (!done.includes('notebook')) return { calls: [['write_notebook']] };
  if (searchesToMake.length > 0) return { calls: searchesToMake.map((key: string) => ['search', { key }]) };
  if (!done.includes('scores')) return { calls: [['score_candidates']] };
  if (pinsDue) return { calls: [['settle_pins']] };
  if (trip.wishes.length > 0 && !done.includes('wishes')) return { calls: [['score_wishes']] };
  if (!done.includes('combination')) return { calls: [['combine']] };
  if (!nothingFits && !done.includes('review')) return { calls: [['review']] };
  return { calls: [[repairDue ? 'repair' : 'present']] };
}

const WELL_BEHAVED: Record<Job, Script> = {
  reading: () => ({ json: { intent: 'plan', restated: null, wishes: [] } }),
  scores: (asked) => ({ json: { scores: shortlistOf(asked).map(([id]) => ({ id, score: 50 })) } }),
  judgement: ({ situation }) => ({
    json: {
      proposals: situation.proposals.map(({ ref }: { ref: string }) => ({
        ref,
        reason: `A sound choice at {{${ref}.total}}.`,
        warnings: [],
      })),
    },
  }),
  steps: nextStep,
};

/** A model that does each of the agents' jobs properly, except those given here. */
export function modelThat(jobs: Partial<Record<Job, Script>> = {}): Script {
  return (asked) => ({ ...WELL_BEHAVED, ...jobs })[jobOf(asked)](asked);
}
