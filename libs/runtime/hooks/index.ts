import type { Hook } from '../run.js';
import { breaker } from './breaker.js';
import { clock } from './clock.js';
import { compaction } from './compaction.js';
import { compression } from './compression.js';
import { factCheck } from './fact-check.js';
import { isolation } from './isolation.js';
import { journal } from './journal.js';
import { progress } from './progress.js';
import { resume } from './resume.js';
import { skills } from './skills.js';
import { thinking } from './thinking.js';

/** In order. Compression follows the hooks that add to the prompt, so that it measures what is really sent. */
export const HOOKS: readonly Hook[] = [
  isolation,
  resume,
  clock,
  compaction,
  skills,
  compression,
  thinking,
  breaker(),
  factCheck,
  progress,
  journal,
];
