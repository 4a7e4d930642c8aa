import {
  DIMENSIONS,
  plural,
  type Choice,
  type Dimension,
  type Finding,
  type Review,
  type Verdict,
  type Words,
} from '#travel';
import type { Facts } from '../facts.js';
import { authorisation } from './authorisation.js';
import { completeness } from './completeness.js';
import { failuresFirst, type Check } from './findings.js';
import { policy } from './policy.js';
import { route } from './route.js';
import { timing } from './timing.js';
import { lookUp } from './trip.js';

export const CHECKS: Record<Dimension, Check> = { completeness, timing, authorisation, policy, route };

function worstOf(parts: { verdict: Verdict }[]): Verdict {
  return (
    (['fail', 'warning'] as const).find((worst) => parts.some(({ verdict }) => verdict === worst)) ?? 'pass'
  );
}

function tally(findings: Finding[]): Words {
  const failures = findings.filter(({ verdict }) => verdict === 'fail').length;
  return failures > 0
    ? { zh: `${failures}项不通过`, en: `${plural(failures, 'check')} failed` }
    : { zh: `${findings.length}项需要留意`, en: `${plural(findings.length, 'thing')} to know` };
}

/** Judges a choice from the stored offers alone, whoever made it. */
export function reviewChoice(choice: Choice, facts: Facts): Review {
  const trip = lookUp(choice, facts);
  const dimensions = DIMENSIONS.map((name) => {
    const findings = CHECKS[name].findings(trip, facts).sort(failuresFirst);
    const outcome = findings.length > 0 ? tally(findings) : CHECKS[name].passed(trip, facts);
    const sentences = [outcome, ...(CHECKS[name].basis?.(facts) ?? [])];
    const summary = {
      zh: sentences.map(({ zh }) => zh).join('。'),
      en: sentences.map(({ en }) => en).join('. '),
    };
    return { name, verdict: worstOf(findings), summary, findings };
  });
  return { verdict: worstOf(dimensions), dimensions };
}
