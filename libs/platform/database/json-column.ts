import { Column } from 'typeorm';
import { z } from 'zod';

const ESCAPED_UNSTORABLE = /\\u(0000|d[89a-f])/;
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** jsonb refuses NUL and half of a surrogate pair. One in a supplier's text must not lose the whole record. */
function storable(value: unknown): unknown {
  const json = JSON.stringify(value ?? null);
  if (!ESCAPED_UNSTORABLE.test(json)) return value;
  return JSON.parse(json, (_key, part: unknown) =>
    typeof part === 'string' ? part.replace(UNSTORABLE, '\uFFFD') : part,
  );
}

/** For a statement's jsonb parameter, which is how many rows are written at once. */
export function jsonParameter(value: unknown): string {
  const json = JSON.stringify(value);
  return ESCAPED_UNSTORABLE.test(json) ? JSON.stringify(storable(value)) : json;
}

/** A jsonb column that is read through its schema, which brings `Money` back and fills in newer fields. */
export function JsonColumn(schema: z.ZodType, options: { nullable?: boolean } = {}): PropertyDecorator {
  // At the first read, so that a start does not pay for every table.
  let compiled: z.ZodType | undefined;
  const from = (stored: unknown): unknown =>
    stored === null ? null : (compiled ??= z.compile(schema)).parse(stored);
  return Column('jsonb', { ...options, transformer: { to: storable, from } });
}
