import type { OwnPolicy } from '#contracts';
import { readPolicyQuestion } from '#language';
import type { Caller } from '#people';
import {
  answerQuestion,
  clausesFor,
  PolicyError,
  ratesOf,
  resolveGrade,
  searchClauses,
  type Policy,
} from '#policy';
import { dateOf, type Instant } from '#travel';

const RATES_LISTED = 20;
const CLAUSES_FOUND = 10;

type OwnClauses = Pick<OwnPolicy, 'grade' | 'answer' | 'clauses'>;

function ownClauses(policy: Policy, caller: Caller, search: string, now: Instant): OwnClauses {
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
    grade: grade.name,
    answer: answer?.text ?? null,
    clauses: [...found].map(({ clause, text }) => ({
      clause,
      text,
      ...ratesOf(policy, grade, clause.id, RATES_LISTED),
    })),
  };
}

/** The policy as it binds the caller: all of it, or what matches `search`. */
export function ownPolicy(policy: Policy, caller: Caller, search: string, now: Instant): OwnPolicy {
  const { name, version, effective } = policy;
  const heading = { name, version, effective, mayEdit: caller.can('write', 'Policy') };
  try {
    return { ...heading, ...ownClauses(policy, caller, search, now) };
  } catch (error) {
    // An admin whose grade the policy lacks must still reach the tools that mend it.
    if (error instanceof PolicyError) return { ...heading, grade: null, answer: error.words, clauses: [] };
    throw error;
  }
}
