import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Node } from 'yaml';
import type { z } from 'zod';
import type { PolicyProblem } from '#contracts';
import { inBoth } from '#travel';
import { PolicyError } from './error.js';
import { MESSAGES } from './messages.js';
import { policySchema, type Policy } from './policy.js';
import { POLICY_LIMITS } from './terms.js';

const SHOWN_PROBLEMS = 10;
const MOST_ALIASES = 100;
/** Fields whose values are names, even when they look like numbers: clause 4.10 is not 4.1. */
const NAME_FIELDS = new Set(['id', 'code', 'defaultGrade', 'tier', 'grades', 'aliases', 'hotels']);

function inChinese(issue: z.core.$ZodIssue | undefined): string | undefined {
  const own: unknown = issue?.code === 'custom' ? issue.params?.zh : undefined;
  return typeof own === 'string' ? own : issue?.message;
}

/** Checks a draft, as a form or a program sends it. */
export function checkPolicy(
  draft: unknown,
): { policy: Policy; problems: [] } | { policy: null; problems: PolicyProblem[] } {
  const english = policySchema.safeParse(draft, { error: MESSAGES.en });
  if (english.success) return { policy: english.data, problems: [] };
  const chinese = policySchema.safeParse(draft, { error: MESSAGES.zh }).error?.issues;
  const problems = english.error.issues.map(({ path, message }, index) => ({
    path: path.filter((step) => typeof step !== 'symbol'),
    text: { zh: inChinese(chinese?.[index]) ?? message, en: message },
  }));
  return { policy: null, problems };
}

/** Reads YAML, or JSON. Throws a `PolicyError` that gives the line of each fault. */
export function policyFromYaml(text: string): Policy {
  if (text.length > POLICY_LIMITS.fileBytes) throw tooLarge();
  const lines = new LineCounter();
  // Text pasted from a web page or an old Mac has spaces and line ends that YAML does not know.
  const source = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(source, {
    lineCounter: lines,
    prettyErrors: false,
    logLevel: 'error',
    uniqueKeys: false,
  });
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const [broken] = document.errors;
  if (broken) throw notYaml(`${broken.message} (line ${lineAt(broken.pos[0])})`);

  const { policy, problems } = checkPolicy(plainValue(document, lineAt));
  if (policy) return policy;
  const more = problems.length - SHOWN_PROBLEMS;
  throw new PolicyError(
    inBoth((language) => {
      const shown = problems.slice(0, SHOWN_PROBLEMS).map(({ path, text }) => {
        const line = lineAt(nearestNode(document, path)?.range?.[0]);
        const where = path.length > 0 ? ` (${path.join('.')})` : '';
        return language === 'zh' ? `第 ${line} 行${where}：${text.zh}` : `Line ${line}${where}: ${text.en}`;
      });
      if (more > 0) shown.push(language === 'zh' ? `另有 ${more} 处问题。` : `And ${more} more.`);
      return shown.join('\n');
    }),
  );
}

export function policyToYaml(policy: Policy): string {
  const document = new Document(policy, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
    Pair(_key, { key, value }) {
      if (isScalar(key) && key.value === 'rates' && isSeq(value)) {
        for (const rate of value.items.filter(isMap)) rate.flow = true;
      }
    },
  });
  return document.toString({ lineWidth: 0 });
}

export function tooLarge(): PolicyError {
  const megabytes = POLICY_LIMITS.fileBytes / 1024 / 1024;
  return new PolicyError({
    zh: `政策文件超过 ${megabytes} MB 的上限。`,
    en: `The policy file is larger than ${megabytes} MB.`,
  });
}

function notYaml(cause: string): PolicyError {
  return new PolicyError({
    zh: `政策不是有效的 YAML：${cause}`,
    en: `The policy is not valid YAML: ${cause}`,
  });
}

/** The library's own searches for repeated keys and for anchors take quadratic time, so both are bounded here. */
function plainValue(document: Document, lineAt: (offset?: number) => number): unknown {
  let aliases = 0;
  try {
    visit(document, {
      Alias() {
        if (++aliases > MOST_ALIASES) throw new Error(`it has more than ${MOST_ALIASES} aliases`);
      },
      Map(_key, { items }) {
        const seen = new Set<unknown>();
        for (const key of items.map((item) => item.key).filter(isScalar)) {
          if (seen.has(key.value))
            throw new Error(`"${String(key.value)}" is given twice (line ${lineAt(key.range?.[0])})`);
          seen.add(key.value);
        }
      },
      Pair(_key, { key, value }) {
        if (!isScalar(key) || !NAME_FIELDS.has(String(key.value))) return;
        for (const name of isSeq(value) ? value.items : [value]) {
          if (isScalar(name) && typeof name.value === 'number') name.value = name.source;
        }
      },
    });
    return document.toJS();
  } catch (error) {
    // Also aliases that multiply, and nesting deeper than the stack.
    throw notYaml(error instanceof Error ? error.message : String(error));
  }
}

function nearestNode(document: Document, path: (string | number)[]): Node | null {
  const node = document.getIn(path, true);
  if (isNode(node)) return node;
  return path.length > 0 ? nearestNode(document, path.slice(0, -1)) : null;
}
