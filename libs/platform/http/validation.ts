import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { inBoth, type Language, type Words } from '#travel';
import { Problem } from './problem.js';

const MAX_CAUSES = 5;
const ZOD_WORDING = { zh: z.locales.zhCN().localeError, en: z.locales.en().localeError };

/** The commonest causes, in plainer words than zod's. */
function plainCause(issue: z.core.$ZodRawIssue): Words | null {
  if (issue.code === 'invalid_type' && issue.input === undefined) return { zh: '不能缺少', en: 'is missing' };
  if (issue.code === 'too_small' && issue.origin === 'string' && issue.minimum === 1) {
    return { zh: '不能为空', en: 'must not be empty' };
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    const limit = String(issue.maximum);
    return { zh: `太长，最多 ${limit} 个字符`, en: `is too long: the limit is ${limit} characters` };
  }
  return null;
}

function causes(schema: z.ZodType, input: unknown, whole: string, language: Language): string {
  const { error } = schema.safeParse(input, {
    error: (issue) => plainCause(issue)?.[language] ?? ZOD_WORDING[language](issue),
  });
  return (error?.issues ?? [])
    .slice(0, MAX_CAUSES)
    .map(({ path, message }) => `${path.join('.') || whole}: ${message}`)
    .join('; ');
}

/** The path of the first text with a NUL, which PostgreSQL cannot store. */
function findNul(value: unknown, path: string[] = []): string[] | null {
  if (typeof value === 'string') return value.includes('\0') ? path : null;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, part] of Object.entries(value)) {
    const found = findNul(part, [...path, key]);
    if (found) return found;
  }
  return null;
}

/** Throws a 400 that names each field at fault, and why. `whole` names the input itself. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, whole: string): T {
  const result = schema.safeParse(input);
  if (!result.success) throw Problem.badInput(inBoth((language) => causes(schema, input, whole, language)));
  const nul = findNul(result.data, []);
  if (!nul) return result.data;
  throw Problem.invalid(nul.join('.') || whole, {
    zh: '不能包含 NUL 字符',
    en: 'must not contain a NUL character',
  });
}

/** Applies the schema of `@Body({ schema })`, `@Query({ schema })` and `@Param(name, { schema })`. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema, type, data }: ArgumentMetadata): unknown {
    if (!(schema instanceof z.ZodType)) return value;
    if (type === 'body' && value === undefined) {
      throw Problem.badInput({
        zh: '缺少请求体：请以 Content-Type: application/json 发送 JSON。',
        en: 'The body is missing: send JSON, with Content-Type: application/json.',
      });
    }
    return parseInput(schema, value, data ?? type);
  }
}

/** A record's id that fails this names no record, and must not reach a uuid column. */
export function isUuid(id: string): boolean {
  return z.regexes.guid.test(id);
}
