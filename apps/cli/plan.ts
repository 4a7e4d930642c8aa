import { z } from 'zod';
import { answerMessage, memoryDesk, type Desk } from '#agents';
import {
  eventDataSchemas,
  listingSchema,
  MAX_MESSAGE_CHARACTERS,
  type Action,
  type Listing,
} from '#contracts';
import { findCity } from '#gazetteer';
import { languageOf } from '#language';
import { resolveGrade } from '#policy';
import { shippedPath } from '#shipped';
import { planSchema, tripBriefSchema, type Plan, type Words } from '#travel';
import { openSupplier } from '../sandbox/index.js';
import { answerAll, outputOptions } from './answer.js';
import { describeListing } from './describe-listing.js';
import { describePlan, printable } from './describe-plan.js';
import { checked, nowSchema } from './input.js';
import { messagesAt, type MessageOf } from './message.js';
import { currencyOption, loadPolicy, warnOf } from './policy-file.js';

const optionsSchema = z.object({
  ...outputOptions,
  inventory: z.string().optional(),
  policy: z.string().default(shippedPath('policies', 'china.yaml')),
  currency: currencyOption,
  grade: z.string().optional(),
  base: z
    .string()
    .refine((name) => findCity(name), 'is not a city that TripDesk knows')
    .transform((name) => findCity(name))
    .optional(),
  now: nowSchema,
});

const NOT_KEPT: Words = {
  zh: '命令行不保存偏好，只对这一次有效；要长期保存，请在门户里说。',
  en: 'The command stores nothing, so this holds for this run only. Say it in the portal to keep it.',
};

function asking(question: string, choices: string[], { supplier }: Desk): Plan {
  const nothing = { proposals: [], relaxations: [], leftOut: [], dropped: [], notices: [] };
  const brief = tripBriefSchema.parse({});
  return { status: 'needs_input', question, choices, brief, ...nothing, sandbox: supplier.sandbox };
}

/** Every answer is a plan, so that a program reads one shape. A look-up adds its list, and a question its reply. */
type Answer = Plan & { listing?: Listing; reply?: string };

async function planTrip(text: string, desk: Desk, messageOf: MessageOf, action?: Action): Promise<Answer> {
  if (!text) return asking('The message is empty. Say where and when you travel.', [], desk);
  if (text.length > MAX_MESSAGE_CHARACTERS) {
    return asking(`The message is too long: the limit is ${MAX_MESSAGE_CHARACTERS} characters.`, [], desk);
  }
  const message = { ...messageOf(text), desk, action };
  const { store } = message;
  await answerMessage(message);
  const last = (type: string): unknown => store.events.findLast((event) => event.type === type)?.data;
  if (last('offers.listed')) {
    const listing = listingSchema.parse(last('offers.listed'));
    return { ...(await planTrip(text, desk, messageOf, { type: 'plan_again' })), listing };
  }
  const reply = eventDataSchemas['agent.replied'].optional().parse(last('agent.replied'));
  if (reply && (await desk.preferences.current()).length > 0) reply.text += `\n${NOT_KEPT[languageOf(text)]}`;
  if (reply && !last('plan.presented')) return asking(reply.text, reply.choices, desk);
  return { ...planSchema.parse(last('plan.presented')), reply: reply?.text };
}

function describe({ listing, reply, ...planned }: Answer, { text }: { text: string }): string {
  const language = languageOf(text.slice(0, MAX_MESSAGE_CHARACTERS));
  if (listing) return describeListing(listing, language);
  return [...(reply ? [...reply.split('\n').map(printable), ''] : []), describePlan(planned, language)].join(
    '\n',
  );
}

export async function plan(words: string[], given: object): Promise<void> {
  const options = checked(optionsSchema, given, '--');
  const policy = await loadPolicy(options.policy, options.currency);
  const grade = options.grade ?? null;
  resolveGrade(policy, grade);
  const traveller = { id: 'command', name: '', grade, baseCity: options.base ?? null, preferences: [] };
  const messageOf = await messagesAt(options.now);
  const supplier = await openSupplier({ inventory: options.inventory }, () => options.now);
  warnOf(supplier.warnings);
  try {
    await answerAll(
      {
        input: z.object({ text: z.string('is missing').trim() }),
        answer: ({ text }) => planTrip(text, memoryDesk({ traveller, policy, supplier }), messageOf),
        describe,
      },
      words.length > 0 ? { text: words.join(' ') } : null,
      options,
    );
  } finally {
    await supplier.close();
  }
}
