import { cited } from '#tables';
import { distinctBy, type Words } from '#travel';
import type { Profile } from '../profile.js';
import { groupedBy, Lookup } from './lookup.js';
import type { Line, Member } from './read-row.js';

const NAMED = 3;

export function isAccepted({ refusals, skipped }: Line): boolean {
  return refusals.length === 0 && !skipped;
}

function whyNot(text: string, found: Profile[]): Words {
  const name = cited(text);
  if (found.length === 0) {
    return {
      zh: `名单和在职人员中都没有经理“${name}”。`,
      en: `The manager "${name}" is neither in the list nor an active person.`,
    };
  }
  const some = found
    .slice(0, NAMED)
    .map(({ email }) => email)
    .join(', ');
  return {
    zh: `有 ${found.length} 个人叫“${name}”（${some}），请改用经理的邮箱或工号。`,
    en: `${found.length} people are called "${name}" (${some}). Give the manager's address or staff number.`,
  };
}

/** Refused rows are looked in too: a name must not seem unique because its namesake's row has a fault. */
function findManagers(lines: Line[], people: Member[]): void {
  const listed = new Lookup(lines.filter(({ skipped }) => !skipped).map(({ after }) => after));
  const stored = new Lookup(people.filter(({ active }) => active));
  const known = new Map<string, Profile[]>();
  const everyone = (text: string): Profile[] =>
    distinctBy([...stored.byAny(text), ...listed.byAny(text)], ({ id }) => id);
  for (const line of lines) {
    if (!line.manager) continue;
    const found = known.get(line.manager) ?? everyone(line.manager);
    known.set(line.manager, found);
    const [manager] = found;
    if (!manager || found.length > 1) line.refusals.push(whyNot(line.manager, found));
    // Personnel systems often make the head of the company their own manager.
    else line.after.managerId = manager.id === line.after.id ? null : manager.id;
  }
}

/** A new person who is not added cannot be anyone's manager. */
function refuseReportsOfRefused(lines: Line[]): void {
  const reports = groupedBy(lines, ({ after }) => after.managerId);
  const refused = lines.filter(({ before, refusals }) => !before && refusals.length > 0);
  for (const { after, number } of refused) {
    for (const report of (reports.get(after.id) ?? []).filter(isAccepted)) {
      report.refusals.push({
        zh: `其经理所在的第 ${number} 行无法导入。`,
        en: `Their manager's row, ${number}, is refused.`,
      });
      if (!report.before) refused.push(report);
    }
  }
}

/** Gives whether it refused any. Everyone is walked once. */
function refuseLoops(lines: Line[], people: Member[]): boolean {
  const moving = new Map(
    lines
      .filter((line) => isAccepted(line) && line.after.managerId !== line.before?.managerId)
      .map((line) => [line.after.id, line]),
  );
  const everyone = new Map<string, Profile>(people.map((person) => [person.id, person]));
  for (const [id, { after }] of moving) everyone.set(id, after);
  const seen = new Set<Profile>();
  let refused = false;
  for (const { after } of moving.values()) {
    const path: Profile[] = [];
    let next: Profile | undefined = after;
    for (; next && !seen.has(next); next = everyone.get(next.managerId ?? '')) {
      seen.add(next);
      path.push(next);
    }
    const loop = next && path.includes(next) ? path.slice(path.indexOf(next)) : [];
    const names = loop
      .slice(0, NAMED)
      .map(({ name }) => name)
      .join(' → ');
    const shown = `${names} → ${loop.length > NAMED ? '…' : (loop[0]?.name ?? '')}`;
    for (const line of loop.flatMap(({ id }) => moving.get(id) ?? [])) {
      line.refusals.push({ zh: `汇报关系成环：${shown}。`, en: `The managers form a loop: ${shown}.` });
      refused = true;
    }
  }
  return refused;
}

/** Sets each line's manager, whatever the order of the rows, or refuses the line. */
export function linkManagers(lines: Line[], people: Member[]): void {
  findManagers(lines, people);
  // A refused move leaves the stored manager in place, which may close another loop.
  do refuseReportsOfRefused(lines);
  while (refuseLoops(lines, people));
}
