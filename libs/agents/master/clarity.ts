import { reviseBrief, understand, type Understanding } from '#language';
import type { Instant } from '#travel';

/** The rules may be sure that a message is about a trip and still leave some of it unread. */
export function understandByRules(text: string, now: Instant): Understanding {
  const understood = understand(text, now);
  if (understood.intent !== 'plan' || !understood.confident) return understood;
  const { unread } = reviseBrief(null, text, { now, baseCity: null }).brief;
  return { ...understood, confident: unread.length === 0 };
}
