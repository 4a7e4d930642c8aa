import type { ToolUse } from '#runtime';
import type { Words } from '#travel';
import { announce, type Errand } from '../errand.js';

export function reply(use: ToolUse<Errand>, text: Words, choices: Words[] = []): void {
  const { language } = use.context;
  announce(use, {
    type: 'agent.replied',
    data: { text: text[language], choices: choices.map((choice) => choice[language]) },
  });
}
