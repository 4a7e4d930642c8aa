import type { Actor, Deed } from '#audit';
import { roleSchema, type AuditDetails, type Role } from '#contracts';
import type { Person } from '#people';
import { findGrade, type Grade } from '#policy';
import { cited } from '#tables';
import { listed, type Words } from '#travel';

export const FIELD_NAMES = {
  name: { zh: '姓名', en: 'Name' },
  email: { zh: '邮箱', en: 'Email' },
  staffNumber: { zh: '工号', en: 'Staff number' },
  department: { zh: '部门', en: 'Department' },
  grade: { zh: '职级', en: 'Grade' },
  managerId: { zh: '直属经理', en: 'Manager' },
  costCentre: { zh: '成本中心', en: 'Cost centre' },
  baseCity: { zh: '常驻城市', en: 'Base city' },
  roles: { zh: '角色', en: 'Roles' },
} satisfies Record<string, Words>;

export const ROLE_NAMES: Record<Role, Words> = {
  employee: { zh: '员工', en: 'employee' },
  approver: { zh: '审批人', en: 'approver' },
  finance: { zh: '财务', en: 'finance' },
  admin: { zh: '管理员', en: 'admin' },
};

export type ProfileField = keyof typeof FIELD_NAMES;
/** What an admin keeps about a person. */
export type Profile = Pick<Person, 'id' | ProfileField>;

export function blankProfile(id: string): Profile {
  const unset = {
    staffNumber: null,
    department: null,
    grade: null,
    managerId: null,
    costCentre: null,
    baseCity: null,
  };
  return { id, name: '', email: '', roles: ['employee'], ...unset };
}

/** In a fixed order, and always with `employee`. */
export function rolesWith(roles: Role[]): Role[] {
  return roleSchema.options.filter((role) => role === 'employee' || roles.includes(role));
}

export function changedFields(before: Profile, after: Profile): ProfileField[] {
  const comparable = (profile: Profile, field: ProfileField): unknown => {
    if (field === 'roles') return rolesWith(profile.roles).join();
    return field === 'baseCity' ? profile.baseCity?.id : profile[field];
  };
  return (Object.keys(FIELD_NAMES) as ProfileField[]).filter(
    (field) => comparable(before, field) !== comparable(after, field),
  );
}

/** A value, or why the text names none. */
export type Reading<T> = { value: T; cause?: undefined } | { cause: Words };

export function readGrade(grades: Grade[], text: string): Reading<string> {
  // A policy with one grade treats everyone alike, so the company's own word is kept for a later one.
  const id = findGrade(grades, text)?.id ?? (grades.length === 1 ? cited(text) : null);
  if (id) return { value: id };
  const known = listed(grades.map(({ name }) => name));
  return {
    cause: {
      zh: `政策中没有“${cited(text)}”这个职级（现有：${known.zh}）。可以在政策中把它加为某个职级的别名。`,
      en: `The policy has no grade "${cited(text)}" (it has: ${known.en}). You can add it to a grade's other names in the policy.`,
    },
  };
}

/** Fields that say where someone stands in the company. Of those that identify them, the log keeps only that they changed. */
const LOGGED = ['department', 'grade', 'managerId', 'costCentre', 'roles'] as const;

/** The audit entry for an addition, when there is no `before`, or a change. */
export function deedOf(by: Actor, before: Profile | null, after: Profile): Deed {
  const fields = changedFields(before ?? blankProfile(after.id), after);
  const details: AuditDetails = { fields };
  for (const field of LOGGED.filter((each) => fields.includes(each))) {
    details[field] = after[field];
    if (before) details[`${field}Before`] = before[field];
  }
  const about = {
    by,
    area: 'people',
    subject: { type: 'Person', id: after.id },
    personId: after.id,
    details,
  } as const;
  const roles = listed(after.roles.map((role) => ROLE_NAMES[role]));
  if (!before) {
    return {
      ...about,
      action: 'person.added',
      summary: { zh: `添加了{person}（${roles.zh}）`, en: `Added {person} (${roles.en})` },
    };
  }
  const names = listed(fields.map((field) => FIELD_NAMES[field]));
  const summary = {
    zh: `修改了{person}的${names.zh}`,
    en: `Changed the ${names.en.toLowerCase()} of {person}`,
  };
  if (!fields.includes('roles')) return { ...about, action: 'person.changed', summary };
  return {
    ...about,
    action: 'person.roles_changed',
    summary: { zh: `${summary.zh}，现为${roles.zh}`, en: `${summary.en}, who is now: ${roles.en}` },
  };
}
