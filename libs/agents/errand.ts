import type { Action, NewEvent } from '#contracts';
import type { Intent, Understanding } from '#language';
import { toolFor, type Agent, type ToolUse } from '#runtime';
import { inLanguage, type Instant, type Language, type Words } from '#travel';
import type { Desk } from './desk.js';

/** One message to answer, and all that an agent may use to answer it. */
export interface Errand {
  /** The person's own words. */
  said: string;
  /** What the rules read: those words, or a model's plainer restatement of them. Empty with an action. */
  text: string;
  /** Set when the message came from a button or a form. */
  action: Action | null;
  /** Soft wishes that a model picked out of `said`, word for word. */
  wishes: string[];
  /** A question about the current trip that no playbook answers. */
  offScript: boolean;
  language: Language;
  /** When the message arrived, in the caller's zone. "Tomorrow" counts from here, even in a resumed run. */
  now: Instant;
  /** When this attempt began: later than `now` after a wait or a crash. */
  startedAt: Instant;
  clock: () => Instant;
  desk: Desk;
}

/** An agent that MasterAgent can hand a message to. */
export interface Specialist {
  agent: Agent<Errand>;
  intents: Intent[];
  actions?: Action['type'][];
  /** The message is for it, whichever agent answered the last one. `maybe`: unless a model reads it otherwise. */
  claims?(errand: Errand): Promise<boolean | 'maybe'>;
  /** Asked first when it answered the last message. `maybe` keeps it only if no model reads the message otherwise. */
  followsUp?(errand: Errand, understood: Understanding): Promise<'yes' | 'maybe' | 'no'>;
  /** It has a part in a message that is mainly for another agent, and goes first. */
  joinsIn?(errand: Errand): boolean;
  /** With a model, it may be able to answer a message that no agent is for. */
  takesTheRest?(errand: Errand): boolean;
}

export const tool = toolFor<Errand>();

export function announce(use: ToolUse<Errand>, event: NewEvent): void {
  use.emit(event);
}

/** The event of an answer in words. `choices` are what the person may send next with one tap. */
export function replied(
  text: Words | string,
  language: Language,
  choices: (Words | string)[] = [],
): NewEvent {
  return {
    type: 'agent.replied',
    data: {
      text: inLanguage(text, language),
      choices: choices.map((choice) => inLanguage(choice, language)),
    },
  };
}

/** A string is taken to be in the person's language already. */
export function reply(use: ToolUse<Errand>, text: Words | string, choices: (Words | string)[] = []): void {
  announce(use, replied(text, use.context.language, choices));
}
