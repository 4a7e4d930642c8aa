import type { NewEvent } from '#contracts';
import { toolFor, type ToolUse } from '#runtime';
import type { Instant, Language } from '#travel';
import type { Desk } from './desk.js';

/** One message to answer, and all that an agent may use to answer it. */
export interface Errand {
  text: string;
  language: Language;
  /** When the message arrived, in the caller's zone. "Tomorrow" counts from here, even in a resumed run. */
  now: Instant;
  /** When this attempt began: later than `now` after a wait or a crash. */
  startedAt: Instant;
  clock: () => Instant;
  desk: Desk;
}

export const tool = toolFor<Errand>();

export function announce(use: ToolUse<Errand>, event: NewEvent): void {
  use.emit(event);
}
