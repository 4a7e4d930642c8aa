import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Instant } from '#travel';

const MAX_FILE_BYTES = 50 * 1024 * 1024;
const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Throws one line that names the first field at fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, prefix = ''): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.');
  throw new Error(`${field ? `${prefix}${field}: ` : ''}${issue?.message ?? 'not valid'}`);
}

export async function readUserFile(path: string): Promise<{ name: string; bytes: Uint8Array }> {
  try {
    if (path === '-') return { name: 'standard input', bytes: await buffer(process.stdin) };
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new Error('it is larger than 50 MB');
    return { name: basename(path), bytes: await readFile(path) };
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
}

/** Keeps the offset that was given, which is the traveller's zone; without one, this machine's. */
export const nowSchema = z
  .string()
  .optional()
  .transform((text, context): Instant => {
    const now =
      text === undefined ? DateTime.now() : DateTime.fromISO(text.replace(' ', 'T'), { setZone: true });
    if (!now.isValid) context.addIssue(`"${text ?? ''}" is not a time such as 2027-03-01T09:00:00+08:00`);
    return now.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  });
