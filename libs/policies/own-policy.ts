import type { OwnPolicy } from '#contracts';
import { readPolicyQuestion } from '#language';
import type { Caller } from '#people';
import { answerQuestion, clausesFor, ratesOf, resolveGrade, searchClauses, type Policy } from '#policy';
import { dateOf, type Instant } from '#travel';

const RATES_LISTED = 20;
const CLAUSES_FOUND = 10;

/** The policy as it binds the caller: all of it, or what matches `search`. */
export function ownPolicy(policy: Policy, caller: Caller, search: string, now: Instant): OwnPolicy {
  const { name, version, effective } = policy;
  const grade = resolveGrade(policy, caller.person.grade);
  const all = clausesFor(policy, grade);
  const { city, date } = readPolicyQuestion(search, { now, baseCity: caller.person.baseCity });
  const asked = { grade, city, date: date ?? dateOf(now), text: search };
  // A city alone asks for its hotel cap.
  const answer = [asked, { ...asked, topic: 'hotel' as const }]
    .flatMap((question) => (city ? answerQuestion(policy, question) : []))
    .find(({ clauses }) => clauses.length > 0);
  const cited = new Set([search, ...(answer?.clauses ?? []).map(({ id }) => id)]);
  const found = search
    ? new Set([
        ...all.filter(({ clause }) => cited.has(clause.id)),
        ...searchClauses(all, search, CLAUSES_FOUND),
      ])
    : all;
  return {
    name,
    version,
    effective,
    grade: grade.name,
    answer: answer?.text ?? null,
    clauses: [...found].map(({ clause, text }) => ({
      clause,
      text,
      ...ratesOf(policy, grade, clause.id, RATES_LISTED),
    })),
    mayEdit: caller.can('write', 'Policy'),
  };
}
