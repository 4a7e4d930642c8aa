import { z } from 'zod';
import { Money, type Words } from '#travel';
import { BadStatus, Refusal } from '../failures.js';
import type { Line, Purpose } from '../service.js';

export const TUNIU = { name: 'tuniu', sandbox: false } as const;
export const TITLE: Words = { zh: '途牛', en: 'Tuniu' };

/** Tuniu's own flag says no, so nothing was done. After any other `Refusal`, something may have been. */
export class Declined extends Refusal {}

const blank = (value: unknown): unknown => (value === '' || value === 'null' ? null : (value ?? null));

export const textSchema = z.preprocess(blank, z.string().trim().max(2000).nullable());
export const nameSchema = z.preprocess(blank, z.string().trim().min(1).max(190));
export const idSchema = z.preprocess(blank, z.union([z.string().max(100), z.int()])).transform(String);
export const linkSchema = z.url({ protocol: /^https?$/ });
export const countSchema = z.preprocess(blank, z.coerce.number().int().nonnegative().nullable()).catch(null);
export const yuanSchema = z
  .union([z.string(), z.number()])
  .transform(String)
  .pipe(z.string().regex(/^\d{1,8}(?:\.\d\d?0*)?$/))
  .transform((amount) => Money.of(amount, 'CNY'));
export const priceSchema = yuanSchema.refine(({ minor }) => minor > 0);
/** Null when the class does not exist. */
export const optionalPriceSchema = z.preprocess(blank, priceSchema.nullable());

const replySchema = z.union([
  z.object({
    result: z.object({
      content: z.tuple([z.object({ text: z.string() })], z.unknown()),
      isError: z.boolean().optional(),
    }),
  }),
  z.object({ error: z.object({ message: z.string() }) }),
]);

const flagsSchema = z.object({
  successCode: z.unknown().optional(),
  success: z.unknown().optional(),
  errorMessage: textSchema.catch(null),
  msg: textSchema.catch(null),
  message: textSchema.catch(null),
});

/** The body is plain JSON or an event stream, in which the reply comes last. */
function replyIn(body: string): z.infer<typeof replySchema> {
  const events = body
    .split(/\r?\n\r?\n/)
    .map((event) => [...event.matchAll(/^data:(.*)$/gm)].map(([, data]) => data).join('\n'))
    .filter((data) => data.trim() !== '');
  return replySchema.parse(JSON.parse(events.at(-1) ?? body));
}

type Server = 'flight' | 'train' | 'hotel';

/** Calls to Tuniu for one purpose. Each is one request: the MCP SDK's handshake would spend two more of the quota. */
export class Wire {
  constructor(
    readonly line: Line,
    private readonly purpose: Purpose,
    private readonly signal?: AbortSignal,
  ) {}

  async prose(server: Server, name: string, input: object): Promise<string> {
    const { line, purpose, signal } = this;
    const response = await line.fetchFor(purpose)(`${line.address}/mcp/${server}`, {
      method: 'POST',
      headers: {
        apiKey: line.key ?? '',
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name, arguments: input },
      }),
      signal,
    });
    const body = await response.text();
    if (!response.ok) throw new BadStatus(response.status);
    const reply = replyIn(body);
    if ('error' in reply) throw new Refusal(reply.error.message, true);
    const [{ text }] = reply.result.content;
    if (reply.result.isError) throw new Refusal(text);
    return text;
  }

  /** The result is JSON inside the reply's text. */
  async call<Result>(
    server: Server,
    name: string,
    input: object,
    schema: z.ZodType<Result>,
  ): Promise<Result> {
    const result: unknown = JSON.parse(await this.prose(server, name, input));
    const { successCode, success, errorMessage, msg, message } = flagsSchema.parse(result);
    if (successCode === false || success === false) throw new Declined(errorMessage ?? msg ?? message ?? '—');
    return schema.parse(result);
  }
}
