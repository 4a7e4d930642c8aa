import type { Hook } from '../run.js';
import { isolation } from './isolation.js';
import { journal } from './journal.js';
import { progress } from './progress.js';
import { resume } from './resume.js';

/** In order: the first wraps all the others around a tool call. */
export const HOOKS: readonly Hook[] = [isolation, resume, progress, journal];
