import { randomUUID } from 'node:crypto';
import { STAFF_LIMITS, workEmailSchema, type Role } from '#contracts';
import { readCity } from '#gazetteer';
import type { Grade } from '#policy';
import { cited, type ListEntry } from '#tables';
import type { City, Words } from '#travel';
import { blankProfile, FIELD_NAMES, readGrade, rolesWith, type Profile, type Reading } from '../profile.js';
import { HAS_LEFT, ROLE_WORDS, type StaffColumn } from './columns.js';
import { codeIn, emailIn, groupedBy, Lookup, nameKey, numberKey } from './lookup.js';

const LONGEST_CELL = 300;

export type Member = Profile & { active: boolean };
export interface Centre {
  code: string;
  name: string;
}
export interface Company {
  people: Member[];
  grades: Grade[];
  costCentres: Centre[];
}

/** What one row would do. */
export interface Line {
  number: number;
  before: Member | null;
  after: Profile;
  /** As the row names them. */
  manager: string | undefined;
  /** Its cost centre, if that has to be made. */
  newCentre: Centre | null;
  refusals: Words[];
  /** Why it is left alone. */
  skipped: Words | null;
  remarks: Words[];
}

type Values = ListEntry<StaffColumn>['values'];

function nameIn({ name, familyName = '', givenName = '' }: Values): string {
  const chinese = /^\p{Script=Han}+$/u.test(familyName + givenName);
  return name ?? (chinese ? familyName + givenName : `${givenName} ${familyName}`.trim());
}

/** A list of thousands names only a few grades and cities. */
function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => known.get(text) ?? (known.set(text, read(text)).get(text) as T);
}

/** Reads each row by itself. An empty cell keeps what is stored. */
export class RowReader {
  private readonly people: Lookup<Member>;
  private readonly grade: (text: string) => Reading<string>;
  private readonly city: (text: string) => Reading<City> = remembering(readCity);
  private readonly centresByCode: Map<string, Centre[]>;
  private readonly centresByName: Map<string, Centre[]>;
  private readonly newCentres = new Map<string, Centre>();

  constructor({ people, grades, costCentres }: Company) {
    this.people = new Lookup(people);
    this.grade = remembering((text) => readGrade(grades, text));
    this.centresByCode = groupedBy(costCentres, ({ code }) => numberKey(code));
    this.centresByName = groupedBy(costCentres, ({ name }) => nameKey(name));
  }

  read({ number, values }: ListEntry<StaffColumn>): Line {
    const after = blankProfile(randomUUID());
    const line: Line = {
      number,
      before: null,
      after,
      manager: undefined,
      newCentre: null,
      refusals: [],
      skipped: null,
      remarks: [],
    };
    const long = Object.values(values).find((cell) => cell.length > LONGEST_CELL);
    if (long) {
      line.refusals.push({ zh: `“${cited(long)}”太长。`, en: `"${cited(long)}" is too long.` });
      return line;
    }
    this.identify(line, values);
    line.skipped = this.whyLeftAlone(line, values);
    if (line.skipped) return { ...line, refusals: [] };
    this.place(line, values);
    this.grant(line, values);
    for (const field of ['name', 'staffNumber', 'department', 'costCentre'] as const) {
      const [{ zh, en }, most] = [FIELD_NAMES[field], STAFF_LIMITS[field]];
      if ((line.after[field]?.length ?? 0) <= most) continue;
      line.refusals.push({
        zh: `${zh}超过 ${most} 个字符。`,
        en: `${en} is longer than ${most} characters.`,
      });
    }
    return line;
  }

  private identify(line: Line, values: Values): void {
    const staffNumber = values.staffNumber && codeIn(values.staffNumber);
    const email = values.email && emailIn(values.email);
    const [byEmail] = email ? this.people.byEmail(email) : [];
    const [byNumber, rival] = staffNumber ? this.people.byNumber(staffNumber) : [];
    const before = byEmail ?? byNumber ?? null;
    const refuse = (zh: string, en: string): void => void line.refusals.push({ zh, en });
    line.before = before;
    const after = (line.after = { ...(before ?? line.after) });
    after.name = nameIn(values) || after.name;
    after.email = email ?? after.email;
    if (staffNumber && !byNumber) after.staffNumber = staffNumber;

    if (!after.email) refuse('缺少邮箱。', 'The email address is missing.');
    else if (!workEmailSchema.safeParse(after.email).success) {
      refuse(`“${cited(after.email)}”不是邮箱地址。`, `"${cited(after.email)}" is not an email address.`);
    }
    if (!after.name) refuse('缺少姓名。', 'The name is missing.');
    if (staffNumber && /^\d[.,]\d+e\+\d+$/i.test(staffNumber)) {
      refuse(
        `工号“${staffNumber}”被表格软件改成了科学计数法，请把该列设为文本。`,
        `A spreadsheet has rounded the staff number to "${staffNumber}". Format its column as text.`,
      );
    }
    // With a new address and another name as well, the number has more likely been mistyped or given out again.
    const another =
      byNumber &&
      after.email !== byNumber.email &&
      (byEmail ?? nameKey(after.name) !== nameKey(byNumber.name));
    if (byNumber && (another || rival)) {
      refuse(
        `这个工号属于${byNumber.name}（${byNumber.email}）。`,
        `This staff number belongs to ${byNumber.name} (${byNumber.email}).`,
      );
    } else if (before?.roles.includes('admin') && after.email !== before.email) {
      refuse(
        '导入不会更改管理员的邮箱，请在其个人页面修改。',
        "An import never changes an admin's address. Change it on their page.",
      );
    }
  }

  private whyLeftAlone({ before }: Line, { status = '' }: Values): Words | null {
    if (before && !before.active) {
      return {
        zh: '此人已停用，导入不会重新启用。',
        en: 'They are deactivated, and an import reactivates nobody.',
      };
    }
    if (!HAS_LEFT.test(status)) return null;
    if (!before)
      return { zh: `状态为“${status}”，不添加。`, en: `Their status is "${status}", so they are not added.` };
    return {
      zh: `状态为“${status}”，但此人仍可登录：导入不会停用任何人，请在其个人页面停用。`,
      en: `Their status is "${status}", but they can still sign in: an import deactivates nobody. Do that on their page.`,
    };
  }

  private place(line: Line, values: Values): void {
    const { after } = line;
    line.manager = values.manager;
    after.department = values.department ?? after.department;
    if (values.grade && values.grade !== after.grade) {
      const grade = this.grade(values.grade);
      if (grade.cause) line.refusals.push(grade.cause);
      else after.grade = grade.value;
    }
    if (values.baseCity) {
      const city = this.city(values.baseCity);
      // Nothing is approved or paid by it, and `Remote` is a common answer.
      if (city.cause)
        line.remarks.push({
          zh: `常驻城市未导入。${city.cause.zh}`,
          en: `The base city is left out. ${city.cause.en}`,
        });
      else after.baseCity = city.value;
    }
    const code = values.costCentre ? codeIn(values.costCentre) : values.costCentreName;
    if (code)
      this.charge(line, { code, name: (values.costCentreName ?? code).slice(0, STAFF_LIMITS.department) });
  }

  private charge(line: Line, centre: Centre): void {
    const key = numberKey(centre.code);
    const alike = this.centresByCode.get(key) ?? this.centresByName.get(nameKey(centre.code)) ?? [];
    const known = alike.length > 1 ? alike.find(({ code }) => code === centre.code) : alike[0];
    if (!known && alike.length > 1) {
      line.refusals.push({
        zh: `有多个成本中心叫“${centre.code}”，请改用代码。`,
        en: `Several cost centres are called "${centre.code}". Use its code.`,
      });
    } else if (!known) {
      line.newCentre = this.newCentres.get(key) ?? centre;
      this.newCentres.set(key, line.newCentre);
    }
    line.after.costCentre = (known ?? line.newCentre ?? centre).code;
  }

  /** Roles are only ever added. */
  private grant(line: Line, { roles = '' }: Values): void {
    const granted: Role[] = [];
    for (const word of roles.split(/[\s,，、;；/|+&]+/).filter((each) => each && each !== 'and')) {
      const role = ROLE_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
      if (!role) {
        line.refusals.push({
          zh: `“${cited(roles)}”不是角色（员工、审批人、财务）。如果这一列是职位，请不要导入它。`,
          en: `"${cited(roles)}" is not a role (employee, approver, finance). If the column holds job titles, leave it out.`,
        });
        return;
      }
      if (role !== 'admin') granted.push(role);
      else if (!line.after.roles.includes(role)) {
        line.remarks.push({
          zh: '导入不会授予管理员角色，请在其个人页面设置。',
          en: 'An import never makes an admin. Do that on their page.',
        });
      }
    }
    line.after.roles = rolesWith([...line.after.roles, ...granted]);
  }
}
