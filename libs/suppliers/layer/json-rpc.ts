import { z } from 'zod';

const messageSchema = z.looseObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.number()]).nullish(),
  method: z.string().optional(),
});
export type RpcMessage = z.infer<typeof messageSchema>;

/** Null when the text is anything else. */
export function rpcMessage(text: string): RpcMessage | null {
  try {
    return messageSchema.safeParse(JSON.parse(text)).data ?? null;
  } catch {
    return null;
  }
}

export const EVENT_END = /\r?\n\r?\n/;

/** The message in one server-sent event. */
export function eventMessage(event: string): RpcMessage | null {
  const lines = event.split(/\r?\n/).filter((line) => line.startsWith('data:'));
  return rpcMessage(lines.map((line) => line.slice('data:'.length)).join('\n'));
}

export function isReplyTo(asked: RpcMessage, message: RpcMessage | null): boolean {
  return message !== null && message.method === undefined && message.id === asked.id;
}
