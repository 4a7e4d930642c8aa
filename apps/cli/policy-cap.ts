import { DateTime } from 'luxon';
import { z } from 'zod';
import { nightlyCap } from '#policy';
import { answerAll, outputOptions } from './answer.js';
import { checked } from './input.js';
import { currencyOption, loadPolicy, warnOf } from './policy-file.js';

const optionsSchema = z.object({
  ...outputOptions,
  policy: z.string(),
  currency: currencyOption,
  city: z.string().optional(),
  grade: z.string().optional(),
  date: z.string().optional(),
});

/** Year first, since 03/04/2027 could be March or April. */
const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})[日号]?(?:[T ].*)?$/;

const dateSchema = z.string().transform((text, context) => {
  const [, year, month, day] = (YEAR_FIRST.exec(text.normalize('NFKC').trim()) ?? []).map(Number);
  const date = year === undefined ? null : DateTime.fromObject({ year, month, day }).toISODate();
  if (!date) context.addIssue(`"${text}" is not a date with the year first, such as 2027-03-09`);
  return date ?? z.NEVER;
});

const questionSchema = z.object({
  city: z.string('is missing').trim().min(1, 'is empty').max(200),
  grade: z.string().nullish(),
  date: dateSchema.nullish(),
});

export async function policyCap([city, ...rest]: string[], given: object): Promise<void> {
  const options = checked(optionsSchema, given, '--');
  const policy = await loadPolicy(options.policy, options.currency);
  const single = {
    city: city ?? options.city,
    grade: rest.find((word) => !/^\d{1,4}[-/.年]/.test(word)),
    date: rest.find((word) => /^\d{1,4}[-/.年]/.test(word)),
  };
  await answerAll(
    {
      input: questionSchema,
      answer(question) {
        const date =
          question.date ?? checked(dateSchema, options.date ?? DateTime.now().toISODate(), '--date');
        const found = nightlyCap(policy, {
          city: question.city,
          grade: question.grade ?? options.grade ?? null,
          date,
        });
        warnOf(found?.notice ? [found.notice] : []);
        return { cap: found?.cap ?? null, clause: found?.clause ?? null };
      },
      describe: ({ cap, clause }, question) =>
        cap && clause
          ? `${cap.format('en')} a night in ${question.city} (${clause.title.en}, version ${clause.version})`
          : `The policy sets no cap for ${question.city}.`,
    },
    single.city === undefined ? null : single,
    options,
  );
}
