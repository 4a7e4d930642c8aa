import type { ListPreview, ListReading, ListRow, NegotiatedKind } from '#contracts';
import { cited, previewOf, readList, type TableFile } from '#tables';
import type { Words } from '#travel';
import { EFFECT_NAMES } from '../clauses.js';
import { policySchema, type Policy } from '../policy.js';
import { KINDS, type Rule } from '../rules/index.js';
import { POLICY_LIMITS } from '../terms.js';
import { HOTELS, ROUTES, type NegotiatedList } from './lists.js';

export interface NegotiatedImport {
  preview: ListPreview;
  /** The policy with the list in it. Not for a preview with an obstacle. */
  policy: () => Policy;
}

type Options = ListReading & { keepExisting: boolean };
type Holder = Pick<Rule, 'id' | 'kind' | 'title'> & { effect: keyof typeof EFFECT_NAMES } & Record<
    string,
    unknown
  >;

/** The policy's first rule of the kind, since a choice would have to satisfy each of two; or else a new one. */
function holderIn({ rules, prose, approvals }: Policy, kind: Rule['kind']): Holder {
  const taken = new Set([...rules, ...prose, approvals].map(({ id }) => id));
  let number = 1;
  while (taken.has(`N${number}`)) number++;
  const title = KINDS.find(({ schema }) => schema.shape.kind.value === kind)?.name;
  return (rules.find((rule) => rule.kind === kind) ?? {
    id: `N${number}`,
    kind,
    title,
    effect: 'warn',
  }) as Holder;
}

function destinationOf({ id, title, effect }: Holder): Words {
  return {
    zh: `名单将写入草稿的条款 ${id}“${title.zh}”（违反时：${EFFECT_NAMES[effect].zh}），发布后生效。`,
    en: `The list goes into clause ${id} of the draft, "${title.en}" (when broken: ${EFFECT_NAMES[effect].en}), and applies once that is published.`,
  };
}

function sizeObstacle(size: number): Words | null {
  const most = POLICY_LIMITS.negotiated.toLocaleString('en');
  if (size === 0) return { zh: '没有一行可以导入。', en: 'No row can be imported.' };
  return size > POLICY_LIMITS.negotiated
    ? { zh: `名单最多 ${most} 项。`, en: `A list holds at most ${most} entries.` }
    : null;
}

async function importList<Entry, Field extends string>(
  list: NegotiatedList<Entry, Field>,
  file: TableFile,
  policy: Policy,
  options: Options,
): Promise<NegotiatedImport> {
  const table = await readList(file, list.shape, options);
  const holder = holderIn(policy, list.kind);
  const stored = new Map(((holder[list.field] ?? []) as Entry[]).map((entry) => [list.keyOf(entry), entry]));
  const given = new Map<string, { number: number; entry: Entry }>();
  const rows = table.entries.map(({ number, values }): ListRow => {
    const entry = list.read(values);
    if (Array.isArray(entry)) {
      const title = Object.values<string | undefined>(values)
        .map((cell = '') => cited(cell))
        .join(' · ');
      return { number, outcome: 'refused', title, changes: [], causes: entry };
    }
    const [key, row] = [list.keyOf(entry), { number, title: list.titleOf(entry), changes: [], causes: [] }];
    const first = given.get(key)?.number;
    if (first)
      return {
        ...row,
        outcome: 'skipped',
        causes: [{ zh: `与第 ${first} 行重复。`, en: `It repeats row ${first}.` }],
      };
    given.set(key, { number, entry: stored.get(key) ?? entry });
    return { ...row, outcome: stored.has(key) ? 'unchanged' : 'add' };
  });
  const others = [...stored].flatMap(([key, entry]) => (given.has(key) ? [] : [entry]));
  const [kept, dropped] = options.keepExisting || given.size === 0 ? [others, []] : [[], others];
  const removals = dropped.map((entry): ListRow => ({
    number: null,
    outcome: 'remove',
    title: list.titleOf(entry),
    changes: [],
    causes: [],
  }));
  const entries = [...kept, ...[...given.values()].map(({ entry }) => entry)];

  const preview = previewOf(table, [...rows, ...removals], [destinationOf(holder)]);
  const rule = { ...holder, [list.field]: entries };
  const at = policy.rules.findIndex(({ id }) => id === holder.id);
  const rules: unknown[] = policy.rules;
  return {
    preview: { ...preview, obstacle: preview.obstacle ?? sizeObstacle(given.size && entries.length) },
    policy: () => policySchema.parse({ ...policy, rules: at < 0 ? [...rules, rule] : rules.with(at, rule) }),
  };
}

/** Reads a list of negotiated hotels or routes against a policy. It replaces that policy's, unless `keepExisting`. */
export function importNegotiated(
  kind: NegotiatedKind,
  file: TableFile,
  policy: Policy,
  options: Options,
): Promise<NegotiatedImport> {
  return kind === 'hotels'
    ? importList(HOTELS, file, policy, options)
    : importList(ROUTES, file, policy, options);
}
