import { PREFERENCE_LIMITS } from '#contracts';
import type { PreferenceRequest } from '#language';
import { contradicts, displaces, isAbout, masked } from '#likings';
import type { Preference } from '#travel';

export interface Revision {
  forgotten: Preference[];
  recorded: { preference: Preference; replaced: Preference[] }[];
  /** There was no room for these. */
  refused: Preference[];
  /** All that is held afterwards. */
  held: Preference[];
}

/** What a request does to the preferences that are held: it forgets first, then records. */
export function revise(before: Preference[], { record, forget }: PreferenceRequest): Revision {
  const forgotten = before.filter(
    (each) =>
      forget === 'all' ||
      forget.some(({ topic, value }) =>
        value === null ? topic === each.topic : isAbout({ topic, value }, each),
      ),
  );
  const revision: Revision = {
    forgotten,
    recorded: [],
    refused: [],
    held: before.filter((each) => !forgotten.includes(each)),
  };
  // Within one message too, the later word wins.
  const meant = record.filter(
    (each, index) => !record.slice(index + 1).some((later) => displaces(later, each)),
  );
  for (const preference of meant) {
    const others = revision.held.filter((each) => !displaces(preference, each));
    if (others.length >= PREFERENCE_LIMITS.preferences) {
      revision.refused.push(preference);
      continue;
    }
    const replaced = revision.held.filter((each) => contradicts(masked(preference), each));
    revision.recorded.push({ preference, replaced });
    revision.held = [...others, masked(preference)];
  }
  return revision;
}
