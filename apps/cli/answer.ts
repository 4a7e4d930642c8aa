import { z } from 'zod';
import { decodeText } from '#tables';
import { checked, readUserFile } from './input.js';

export const outputOptions = { batch: z.string().optional(), json: z.boolean().default(false) };

export interface Answerer<Input, Output> {
  input: z.ZodType<Input>;
  answer(input: Input): Promise<Output> | Output;
  /** For a person. */
  describe(output: Output, input: Input): string;
}

const numberId = z
  .number()
  .refine(
    (id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER,
    'is too long to keep as a number; put it in quotes',
  );
const lineSchema = z.looseObject({ id: z.union([z.string(), numberId]).nullable().default(null) });

function parseLine(line: string): z.infer<typeof lineSchema> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new Error('not JSON; a batch file holds one object a line');
  }
  return checked(lineSchema, json);
}

/** A line that cannot be answered gets `{id, error}` and a failing exit code; the others are still answered. */
async function answerBatch<Input, Output>(path: string, answerer: Answerer<Input, Output>): Promise<void> {
  const { name, bytes } = await readUserFile(path);
  const text = decodeText(bytes);
  if (!text.trim()) throw new Error(`There is nothing to answer: ${name} is empty.`);
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (!line.trim()) continue;
    let id: string | number | null = null;
    try {
      const fields = parseLine(line.trim());
      id = fields.id;
      console.log(JSON.stringify({ id, ...(await answerer.answer(checked(answerer.input, fields))) }));
    } catch (fault) {
      const error = `${name}, line ${index + 1}: ${(fault as Error).message}`;
      console.error(`tripdesk: ${error}`);
      console.log(JSON.stringify({ id, error }));
      process.exitCode = 1;
    }
  }
}

/** Answers the batch file, or else the one input from the command line. */
export async function answerAll<Input, Output>(
  answerer: Answerer<Input, Output>,
  single: object | null,
  { batch, json }: { batch?: string; json: boolean },
): Promise<void> {
  if (batch !== undefined && single) throw new Error('Give one input or --batch, not both.');
  if (batch !== undefined) return answerBatch(batch, answerer);
  if (!single) throw new Error('There is nothing to answer: give an input or --batch FILE. See --help.');
  const input = checked(answerer.input, single);
  const output = await answerer.answer(input);
  console.log(json ? JSON.stringify(output) : answerer.describe(output, input));
}
