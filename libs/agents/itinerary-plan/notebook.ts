import type { NotebookStep } from '#contracts';
import { lastOutput, type RunState } from '#runtime';
import { inBoth, queryKey, type Words } from '#travel';
import type { Errand } from '../errand.js';
import { endingsOf } from './endings.js';
import {
  NOTES,
  WISHES,
  COMBINATION,
  CONSTRAINTS,
  NOTEBOOK,
  PRESENTATION,
  REPAIR,
  REQUIREMENTS,
  REVIEW,
  SCORES,
  SEARCH,
} from './results.js';
import { worksheetOf, type Worksheet } from './worksheet.js';

interface Page {
  id: string;
  title: Words;
  /** Undefined until the step is done; null when it has nothing to add. */
  found(sheet: Worksheet): Words | null | undefined;
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString('en')} ${number === 1 ? one : many}`;
}

function requirementsFound({ requirements }: Worksheet): Words | null | undefined {
  if (!requirements) return undefined;
  const { trip, authorisation, question } = requirements;
  if (question) return null;
  const cities = [trip.brief.legs[0]?.from, ...trip.brief.legs.map(({ to }) => to)].filter((city) => !!city);
  const approved = { zh: '，已有批准的差旅单', en: ', under your approved request' };
  return inBoth((language) => {
    const route = cities.map(({ name }) => name[language]).join(' → ');
    return (
      (route || (trip.brief.openStay?.city?.name[language] ?? '')) + (authorisation ? approved[language] : '')
    );
  });
}

function offersFound({ notebook, searches }: Worksheet): Words | undefined {
  if (!notebook?.searches.every((query) => searches[queryKey(query)])) return undefined;
  const [fares = 0, rooms = 0] = ['transport', 'room'].map((kind) =>
    notebook.searches
      .filter((query) => query.kind === kind)
      .reduce((sum, query) => sum + (searches[queryKey(query)]?.count ?? 0), 0),
  );
  return { zh: `${fares} 个票价，${rooms} 个房型`, en: `${count(fares, 'fare')}, ${count(rooms, 'room')}` };
}

function verdictsFound({ review }: Worksheet): Words | undefined {
  if (!review) return undefined;
  const passed = review.reviewed.filter((each) => each.review.verdict !== 'fail').length;
  const all = review.reviewed.length;
  return { zh: `${all} 个方案中 ${passed} 个通过`, en: `${passed} of ${count(all, 'proposal')} passed` };
}

const PAGES: Page[] = [
  { id: REQUIREMENTS.name, title: { zh: '理解需求', en: 'Read the request' }, found: requirementsFound },
  {
    id: CONSTRAINTS.name,
    title: { zh: '读取政策与偏好', en: 'Read policy and preferences' },
    found: ({ constraints }) =>
      constraints && {
        zh: `政策第 ${constraints.policyVersion} 版，${constraints.preferences.length} 条偏好`,
        en: `Policy version ${constraints.policyVersion}, ${count(constraints.preferences.length, 'preference')}`,
      },
  },
  {
    id: NOTEBOOK.name,
    title: { zh: '列出查询计划', en: 'List the searches' },
    found: ({ notebook }) =>
      notebook && {
        zh: `${notebook.searches.length} 项查询`,
        en: count(notebook.searches.length, 'search', 'searches'),
      },
  },
  { id: SEARCH.name, title: { zh: '查询交通与酒店', en: 'Search transport and hotels' }, found: offersFound },
  {
    id: SCORES.name,
    title: { zh: '按政策和偏好评分', en: 'Score against policy and preferences' },
    found: ({ scores }) =>
      scores && {
        zh: `${scores.scored} 个候选，排除 ${scores.leftOut} 个`,
        en: `${count(scores.scored, 'candidate')}, ${scores.leftOut.toLocaleString('en')} left out`,
      },
  },
  {
    id: COMBINATION.name,
    title: { zh: '计算最优组合', en: 'Find the best combinations' },
    found: ({ combination }) =>
      combination && (combination.picks ? null : { zh: '没有可行组合', en: 'Nothing fits' }),
  },
  { id: REVIEW.name, title: { zh: '五维审核', en: 'Review on five dimensions' }, found: verdictsFound },
  {
    id: REPAIR.name,
    title: { zh: '修正问题', en: 'Repair what the review found' },
    found: ({ repairs, drops }) =>
      repairs > 0
        ? { zh: `剔除 ${drops.length} 个候选`, en: `${count(drops.length, 'candidate')} dropped` }
        : undefined,
  },
];

const PRESENT: Words = { zh: '给出方案', en: 'Present the plan' };
const REPLY: Words = { zh: '回答问题', en: 'Answer the question' };

/** The nine steps as the traveller watches them, with any that the model has added. */
export function notebookOf(state: RunState, errand: Errand): NotebookStep[] {
  const sheet = worksheetOf(state);
  const running = new Set(state.moves.filter(({ outcome }) => !outcome).map(({ call }) => call.tool));
  if (running.has(WISHES.name)) running.add(SCORES.name);
  const [end] = endingsOf(state, errand);
  const ended = lastOutput<unknown>(state, end) !== undefined;
  const step = (id: string, title: Words, found: Words | null | undefined): NotebookStep => {
    const waiting = ended || running.has(end.name) ? 'skipped' : 'pending';
    const status = running.has(id) ? 'running' : found === undefined ? waiting : 'done';
    return { id, title, status, detail: found ?? null };
  };
  const steps = PAGES.map((page) => step(page.id, page.title, page.found(sheet)));
  if (sheet.requirements?.question ?? sheet.requirements?.reply) return steps.slice(0, 1);
  const notes = (lastOutput(state, NOTES)?.steps ?? []).map(({ title, done }, index) =>
    step(`note-${index + 1}`, { zh: title, en: title }, done ? null : undefined),
  );
  return [
    ...steps,
    ...notes,
    step(end.name, end === PRESENTATION ? PRESENT : REPLY, ended ? null : undefined),
  ];
}
