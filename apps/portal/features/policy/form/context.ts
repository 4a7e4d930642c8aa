import { createContext, use } from 'react';
import type { PolicyField, PolicyProblem } from '#contracts';
import type { Words } from '#travel';

export type Path = PolicyProblem['path'];

export interface FieldProps {
  field: PolicyField;
  path: Path;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** What fields need of the rest of the draft. */
export const FormContext = createContext<{
  grades: { id: string; name: Words }[];
  tiers: string[];
  problems: PolicyProblem[];
}>({ grades: [], tiers: [], problems: [] });

/** The problems at a path or below it. */
export function useProblems(path: Path): PolicyProblem[] {
  return use(FormContext).problems.filter((problem) => path.every((step, at) => problem.path[at] === step));
}

export function emptied({ empty }: PolicyField): null | undefined {
  return empty === 'null' ? null : undefined;
}

/** What a new entry starts as: its defaults, and nothing that may be left out. */
export function blankOf({ control, initial, options, fields = [] }: PolicyField): unknown {
  if (initial !== undefined && initial !== null) return initial;
  if (control === 'group') {
    return Object.fromEntries(fields.filter(({ empty }) => !empty).map((part) => [part.key, blankOf(part)]));
  }
  if (control === 'list') return fields.map(blankOf);
  if (control === 'map') return {};
  if (control === 'names') return [];
  return options?.[0]?.value;
}
