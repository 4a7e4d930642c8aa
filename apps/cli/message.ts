import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { AGENT_NAMES, type Message } from '#agents';
import { MemoryRunStore, openModel, readModelSettings } from '#runtime';
import type { Instant } from '#travel';

export type MessageOf = (text: string) => Omit<Message, 'desk'> & { store: MemoryRunStore };

/** Messages at one fixed time, read by the model that the environment configures, if any. */
export async function messagesAt(now: Instant): Promise<MessageOf> {
  const settings = readModelSettings(process.env, AGENT_NAMES);
  const shared = {
    now,
    clock: (): Instant => now,
    model: settings && (await openModel(settings)),
    playbooks: settings?.playbooks,
    signal: new AbortController().signal,
    log: pino({ level: 'warn' }, process.stderr),
  };
  return (text) => ({ ...shared, runId: randomUUID(), text, store: new MemoryRunStore() });
}
