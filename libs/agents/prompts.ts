import { readFileSync } from 'node:fs';
import type { Skill } from '#runtime';
import { shippedPath } from '#shipped';

export function readPrompt(name: string): string {
  return readFileSync(shippedPath('prompts', `${name}.md`), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();
}

/** The first paragraph of the file is its summary. */
export function readSkill(name: string): Skill {
  const [summary = '', ...text] = readPrompt(`skills/${name}`).split('\n\n');
  return { name, summary, text: text.join('\n\n') };
}
