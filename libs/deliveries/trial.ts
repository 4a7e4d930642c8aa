import type { Trial } from '#contracts';
import { causeOf } from '#platform';
import type { Outcome } from './courier.js';

/** A throw is a refusal like any other. */
export async function outcomeOf(attempt: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await attempt();
  } catch (error) {
    const cause = causeOf(error);
    return { status: 'refused', error: { zh: `未能发送：${cause}`, en: `Could not be sent: ${cause}` } };
  }
}

/** One attempt, for an admin who pressed Test. */
export async function trialOf(attempt: () => Promise<Outcome>): Promise<Trial> {
  const outcome = await outcomeOf(attempt);
  if (outcome.status === 'delivered') return { delivered: true, error: null };
  if (outcome.status === 'refused') return { delivered: false, error: outcome.error };
  const seconds = Math.ceil(outcome.forMs / 1000);
  return {
    delivered: false,
    error: {
      zh: `已达发送频率上限，请 ${seconds} 秒后再试。`,
      en: `Its rate limit is reached. Try in ${seconds} s.`,
    },
  };
}
