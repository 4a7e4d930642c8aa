import { z } from 'zod';
import { checkProse, citationsIn, lastOutput, Refusal } from '#runtime';
import type { Dimension, Finding, Label, Review } from '#travel';
import { proposalRows } from '../itinerary-plan/model/rows.js';
import { CLAIMS } from '../model-words.js';
import { readPrompt } from '../prompts.js';
import { checkDimensions } from './check-dimensions.js';
import { tool, verdictsSchema, type Dossier, type Verdicts } from './dossier.js';

const PROMPT = readPrompt('review');
const MOST = { warnings: 3, characters: 240, clauses: 8, clauseCharacters: 200 };

const warningSchema = z.object({
  kind: z.enum(['timing', 'route', 'policy']),
  clause: z.string().nullable(),
  text: z.string(),
});
const judgementSchema = z.object({
  proposals: z.array(z.object({ ref: z.string(), reason: z.string(), warnings: z.array(warningSchema) })),
});

/** Null for a warning that rests on no wish and no clause. It names no offer, so it never causes a repair. */
function findingOf(warning: z.infer<typeof warningSchema>, text: string, { facts }: Dossier): Finding | null {
  const { policy, brief } = facts;
  const finding = { verdict: 'warning' as const, offerIds: [] };
  if (!text) return null;
  if (warning.kind !== 'policy') {
    const words = { zh: `模型判断：${text}`, en: `Model's judgement: ${text}` };
    return brief.wishes.length > 0 ? { ...finding, code: 'unmet_wish', text: words } : null;
  }
  const title = policy.prose.find(({ id }) => id === warning.clause)?.title;
  if (!title) return null;
  const zh = `模型判断：${text}（政策第${policy.version}版「${title.zh}」）`;
  const en = `Model's judgement: ${text} (“${title.en}”, policy version ${policy.version})`;
  return { ...finding, code: 'prose_clause', text: { zh, en } };
}

const BOASTS: [Label, RegExp][] = [
  ['cheapest', /最(?:便宜|省钱|低|划算|实惠)|cheapest|lowest|least expensive/i],
  ['fastest', /最(?:快|省时|短)|fastest|quickest|shortest/i],
];
const ON_POLICY = /政策|合规|差标|标准|超标|policy|complian|\bcaps?\b/i;

/** Which proposal is cheapest or fastest, and how one stands with the policy, is for code to say. */
function contradicts(reason: string, { labels, review }: Verdicts['reviewed'][number]): boolean {
  const flagged = review.dimensions.some(({ name, verdict }) => name === 'policy' && verdict !== 'pass');
  return (
    (flagged && ON_POLICY.test(reason)) ||
    BOASTS.some(([label, boast]) => !labels.includes(label) && boast.test(reason))
  );
}

/** Only ever adds, and only to a review that did not fail. */
function withWarning(review: Review, dimension: Dimension, finding: Finding): Review {
  const dimensions = review.dimensions.map((each) =>
    each.name === dimension
      ? { ...each, verdict: 'warning' as const, findings: [...each.findings, finding] }
      : each,
  );
  return { verdict: 'warning', dimensions };
}

export const judge = tool({
  name: 'judge',
  description: 'Has the model weigh wishes and prose clauses, and word the reasons.',
  input: z.object({}),
  output: verdictsSchema,
  untimed: true,
  async run(_, { context, state, ask }) {
    const verdicts = lastOutput(state, checkDimensions);
    if (!verdicts) throw new Refusal(`Call ${checkDimensions.name} first.`);
    const { facts, language } = context;
    const { wishes } = facts.brief;
    const rows = proposalRows(verdicts.reviewed, facts, language);
    const clauses = facts.policy.prose
      .slice(0, MOST.clauses)
      .map(({ id, text }) => ({ id, text: text[language].slice(0, MOST.clauseCharacters) }));
    const judgement = await ask({
      name: 'judgement',
      prompt: PROMPT,
      schema: judgementSchema,
      situation: { language: language === 'zh' ? 'Chinese' : 'English', wishes, clauses, proposals: rows },
      phase: wishes.length > 0 ? 'judgement' : 'routine',
    });
    const reviewed = verdicts.reviewed.map((pick) => {
      const row = rows.find(({ labels }) => labels === pick.labels.join(', '));
      const said = judgement?.proposals.find(({ ref }) => ref === row?.ref);
      if (!said) return pick;
      // A proposal's words may cite that proposal alone.
      const checked = (text: string): string =>
        text.length > MOST.characters ? '' : checkProse(text, citationsIn(row), CLAIMS);
      const review = said.warnings.slice(0, MOST.warnings).reduce((soFar, warning) => {
        const finding = findingOf(warning, checked(warning.text), context);
        return finding ? withWarning(soFar, warning.kind, finding) : soFar;
      }, pick.review);
      const reason = contradicts(said.reason, pick) ? '' : checked(said.reason);
      return { ...pick, review, reason: reason || undefined };
    });
    return { ...verdicts, reviewed };
  },
});
