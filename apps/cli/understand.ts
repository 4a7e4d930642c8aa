import { z } from 'zod';
import { newMessageSchema } from '#contracts';
import { understand as byRules } from '#language';
import { answerAll, outputOptions } from './answer.js';
import { checked, nowSchema } from './input.js';

const optionsSchema = z.object({ ...outputOptions, now: nowSchema });

export async function understand(words: string[], given: object): Promise<void> {
  const options = checked(optionsSchema, given, '--');
  await answerAll(
    {
      input: newMessageSchema.pick({ text: true }),
      answer({ text }) {
        const { intent, origin, destination, mode, date, returnDate } = byRules(text, options.now);
        return { intent, origin, destination, mode, date, returnDate };
      },
      describe: (understood) =>
        Object.entries(understood)
          .flatMap(([field, value]) => (value ? [`${field.padEnd(12)}${value}`] : []))
          .join('\n'),
    },
    words.length > 0 ? { text: words.join(' ') } : null,
    options,
  );
}
