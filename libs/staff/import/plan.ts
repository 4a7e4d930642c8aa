import type { ListPreview, ListRow } from '#contracts';
import { cited, previewOf, type List } from '#tables';
import { inBoth, listed, type Words } from '#travel';
import {
  blankProfile,
  changedFields,
  FIELD_NAMES,
  ROLE_NAMES,
  type Profile,
  type ProfileField,
} from '../profile.js';
import type { StaffColumn } from './columns.js';
import { groupedBy, numberKey } from './lookup.js';
import { isAccepted, linkManagers } from './managers.js';
import { RowReader, type Centre, type Company, type Line } from './read-row.js';

const CENTRES_NAMED = 10;

export interface StaffPlan {
  preview: ListPreview;
  /** Only those that add or change someone. */
  changes: { before: Profile | null; after: Profile }[];
  newCentres: Centre[];
}

/** A row that repeats another is skipped. Rows that disagree about one person are all refused. */
function settleRepeats(lines: Line[]): void {
  const keys = [
    ({ after }: Line) => after.email,
    ({ after }: Line) => after.staffNumber && numberKey(after.staffNumber),
    ({ after }: Line) => after.id,
  ];
  for (const keyOf of keys) {
    for (const group of groupedBy(lines.filter(isAccepted), keyOf).values()) {
      const [first, second] = group;
      if (!first || !second) continue;
      const agree = group.every(
        ({ after, manager }) => changedFields(first.after, after).length === 0 && manager === first.manager,
      );
      for (const line of agree ? group.slice(1) : group) {
        const { number } = line === first ? second : first;
        if (agree)
          Object.assign(line, {
            manager: undefined,
            skipped: { zh: `与第 ${number} 行重复。`, en: `It repeats row ${number}.` },
          });
        else {
          line.refusals.push({
            zh: `第 ${number} 行的邮箱或工号与此相同，其他内容却不同。`,
            en: `Row ${number} has the same address or staff number, but other details.`,
          });
        }
      }
    }
  }
}

function describer({ people, grades }: Company, lines: Line[]): (line: Line) => Words[] {
  const everyone = new Map([...people, ...lines.map(({ after }) => after)].map((each) => [each.id, each]));
  const valueOf = (
    profile: Profile,
    field: ProfileField,
    language: keyof Words,
  ): string | null | undefined => {
    if (field === 'roles') return listed(profile.roles.map((role) => ROLE_NAMES[role]))[language];
    if (field === 'baseCity') return profile.baseCity?.name[language];
    if (field === 'grade')
      return grades.find(({ id }) => id === profile.grade)?.name[language] ?? profile.grade;
    if (field !== 'managerId') return profile[field];
    const manager = everyone.get(profile.managerId ?? '');
    return manager && `${manager.name} <${manager.email}>`;
  };
  return ({ before, after }) =>
    changedFields(before ?? { ...blankProfile(after.id), name: after.name, email: after.email }, after).map(
      (field) =>
        inBoth((language) => {
          const values = [...(before ? [before] : []), after].map(
            (each) => valueOf(each, field, language) ?? '—',
          );
          return `${FIELD_NAMES[field][language]}${language === 'zh' ? '：' : ': '}${values.join(' → ')}`;
        }),
    );
}

function notesOn(lines: Line[], { people }: Company, newCentres: Centre[]): Words[] {
  const inList = new Set(lines.map(({ after }) => after.id));
  const absent = people.filter(({ id, active }) => active && !inList.has(id)).length;
  const codes =
    newCentres
      .slice(0, CENTRES_NAMED)
      .map(({ code }) => code)
      .join(', ') + (newCentres.length > CENTRES_NAMED ? ', …' : '');
  const centres = {
    zh: `将新建 ${newCentres.length} 个成本中心，暂无负责人：${codes}。`,
    en: `New cost centres (${newCentres.length}), with no owner yet: ${codes}.`,
  };
  const others = {
    zh: `有 ${absent} 位在职人员不在名单中，他们保持不变。`,
    en: `Active people who are not in the list (${absent}) stay as they are.`,
  };
  return [...(newCentres.length > 0 ? [centres] : []), ...(absent > 0 && lines.length > 0 ? [others] : [])];
}

/** What importing a staff list would do to the company as it stands. */
export function planImport(list: List<StaffColumn>, company: Company): StaffPlan {
  const reader = new RowReader(company);
  const lines = list.entries.map((entry) => reader.read(entry));
  settleRepeats(lines);
  linkManagers(lines, company.people);

  const describe = describer(company, lines);
  const rowOf = (line: Line): ListRow => {
    const { number, before, after, refusals, skipped, remarks } = line;
    const row = {
      number,
      title: [after.name, after.email].filter(Boolean).map(cited).join(' · '),
      changes: [],
    };
    if (skipped) return { ...row, outcome: 'skipped', causes: [skipped] };
    if (refusals.length > 0) return { ...row, outcome: 'refused', causes: refusals };
    const changes = describe(line);
    return {
      ...row,
      outcome: before ? (changes.length > 0 ? 'change' : 'unchanged') : 'add',
      changes,
      causes: remarks,
    };
  };
  const rows = lines.map(rowOf);
  const changes = lines.filter((_, at) => rows[at]?.outcome === 'add' || rows[at]?.outcome === 'change');
  const newCentres = [...new Set(changes.flatMap(({ newCentre }) => newCentre ?? []))];
  return { preview: previewOf(list, rows, notesOn(lines, company, newCentres)), changes, newCentres };
}
