import { listed } from '#travel';
import { PolicyError } from './error.js';
import type { Grade, Terms } from './terms.js';
import { folded } from './wording.js';

/** A grade, any of its names, or null for the policy's default. */
export type GradeName = Grade | string | null;

function namesOfGrade({ id, name, aliases }: Grade): string[] {
  return [id, name.zh, name.en, ...aliases];
}

/** By id, name or alias, whatever the case or spacing; or by a part of a name that only one grade has. */
export function findGrade(grades: readonly Grade[], name: string): Grade | undefined {
  const byId = grades.find(({ id }) => id === name);
  if (byId) return byId;
  const wanted = folded(name);
  const matching = (test: (known: string) => boolean): Grade[] =>
    grades.filter((grade) => namesOfGrade(grade).map(folded).some(test));
  const [exact] = matching((known) => known === wanted || `${known}s` === wanted);
  // Only a shortened name: 副部级 holds 部级 but is another grade, and so is L1 beside L10.
  const shortened = matching((known) => wanted.length > 1 && !/\d$/.test(wanted) && known.startsWith(wanted));
  // A table may give several grades one rate, as in 总监、经理, or name one twice, as in 经理 Manager.
  const [listing] = grades.filter((grade) =>
    namesOfGrade(grade).some((known) =>
      known
        .split(/[、,，/]|(?<=\p{Script=Han})\s+(?=[a-z]{3})/iu)
        .map(folded)
        .includes(wanted),
    ),
  );
  return exact ?? listing ?? (shortened.length === 1 ? shortened[0] : undefined);
}

export function resolveGrade(policy: Terms, name: GradeName): Grade {
  if (name !== null && typeof name !== 'string') return name;
  const [first, ...others] = policy.grades;
  const wanted = name?.trim() ? name : policy.defaultGrade;
  // A policy with one grade treats everyone alike, whatever the staff list calls them.
  const grade = wanted === null || others.length === 0 ? first : findGrade(policy.grades, wanted);
  if (grade) return grade;
  const known = listed(
    policy.grades.map(({ id, name: { zh } }) => (zh === id ? id : { zh: `${zh}（${id}）`, en: id })),
  );
  throw new PolicyError({
    zh: `政策中没有“${wanted ?? ''}”这个职级，现有：${known.zh}。`,
    en: `The policy has no grade "${wanted ?? ''}". Its grades are: ${known.en}.`,
  });
}
