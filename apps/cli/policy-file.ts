import { z } from 'zod';
import { readPolicy, type Policy } from '#policy';
import { currencySchema, type Words } from '#travel';
import { readUserFile } from './input.js';

export const currencyOption = z.string().toUpperCase().pipe(currencySchema).optional();

export function warnOf(warnings: Words[]): void {
  for (const warning of warnings) console.error(`warning: ${warning.en}`);
}

export async function loadPolicy(path: string, currency: string | undefined): Promise<Policy> {
  const { policy, warnings } = await readPolicy(await readUserFile(path), { currency });
  warnOf(warnings);
  return policy;
}
