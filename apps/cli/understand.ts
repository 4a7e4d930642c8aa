import { z } from 'zod';
import { understandMessage } from '#agents';
import { MAX_MESSAGE_CHARACTERS } from '#contracts';
import { answerAll, outputOptions } from './answer.js';
import { checked, nowSchema } from './input.js';
import { messagesAt } from './message.js';

const optionsSchema = z.object({ ...outputOptions, now: nowSchema });
const textSchema = z
  .string('is missing')
  .trim()
  .min(1, 'is empty')
  .max(MAX_MESSAGE_CHARACTERS, `is too long: the limit is ${MAX_MESSAGE_CHARACTERS} characters`);

export async function understand(words: string[], given: object): Promise<void> {
  const options = checked(optionsSchema, given, '--');
  const messageOf = await messagesAt(options.now);
  await answerAll(
    {
      input: z.object({ text: textSchema }),
      async answer({ text }) {
        const { intent, origin, destination, mode, date, returnDate } = await understandMessage(
          messageOf(text),
        );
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
