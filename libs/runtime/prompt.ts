import {
  jsonSchemaOf,
  type ChatMessage,
  type ModelRequest,
  type Signature,
  type Tier,
} from './model/model.js';

/** An earlier message of the conversation, and the gist of what answered it. */
export interface Exchange {
  text: string;
  answer: string;
}

/** One decision of the model with the results of its calls. It is kept or dropped whole. */
export interface Round {
  text: string;
  reasoning: string;
  calls: { id: string; tool: string; input: unknown; result: unknown }[];
}

/** What the model is about to see. Hooks reshape this view; the journal never changes. */
export interface Prompt {
  /** The same bytes on every call, so that providers' caches hit. */
  prefix: string;
  /** Skill texts, after the prefix. Never compressed. */
  pinned: string[];
  /** Short lines such as today's date. Never compressed. */
  notes: string[];
  /** The agent's summary of where things stand. Never compressed. */
  situation: unknown;
  history: Exchange[];
  task: string;
  rounds: Round[];
  tools: Signature[];
  answer: Signature | null;
  tier: Tier;
  phase: 'routine' | 'judgement';
  thinkingBudget: number;
}

function opening({ notes, situation, history, task }: Prompt): string {
  // Earlier turns go as data, not as assistant messages, so none has reasoning that must be sent back.
  const parts = [
    ...notes,
    history.length > 0 ? `Earlier in this conversation: ${JSON.stringify(history)}` : '',
    situation === null ? '' : `Situation: ${JSON.stringify(situation)}`,
    task && `Message: ${task}`,
  ];
  return parts.filter(Boolean).join('\n');
}

function messagesOf(prompt: Prompt): ChatMessage[] {
  return [
    { role: 'system', text: [prompt.prefix, ...prompt.pinned].join('\n\n') },
    { role: 'user', text: opening(prompt) },
    ...prompt.rounds.flatMap(({ text, reasoning, calls }): ChatMessage[] => [
      {
        role: 'assistant',
        text,
        reasoning,
        calls: calls.map(({ id, tool, input }) => ({ id, tool, input })),
      },
      ...calls.map(({ id, result }): ChatMessage => ({
        role: 'tool',
        callId: id,
        text: JSON.stringify(result),
      })),
    ]),
  ];
}

export function requestOf(prompt: Prompt, agent: string): ModelRequest {
  const { tier, tools, answer, thinkingBudget } = prompt;
  return { agent, tier, messages: messagesOf(prompt), tools, answer, thinkingBudget };
}

/** On the high side for common tokenizers: three ASCII characters to a token, and one and a half tokens for any other. */
export function estimateTokens(value: unknown): number {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const ascii = text.replace(/[^ -~]/g, '').length;
  return Math.ceil(ascii / 3 + (text.length - ascii) * 1.5);
}

export function promptTokens(prompt: Prompt): number {
  const signatures = [...prompt.tools, ...(prompt.answer ? [prompt.answer] : [])];
  const declared = signatures.map(({ schema, ...rest }) => [rest, jsonSchemaOf(schema)]);
  return estimateTokens([messagesOf(prompt), declared]);
}
