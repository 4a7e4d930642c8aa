import { Column } from 'typeorm';
import type { z } from 'zod';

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

/** A jsonb column that is read through its schema, which brings `Money` back and fills in newer fields. */
export function JsonColumn(schema: z.ZodType, options: { nullable?: boolean } = {}): PropertyDecorator {
  return Column('jsonb', {
    ...options,
    transformer: { to: storable, from: (stored: unknown) => (stored === null ? null : schema.parse(stored)) },
  });
}
