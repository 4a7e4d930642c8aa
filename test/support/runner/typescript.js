// Node's module hooks for tests, which run the TypeScript source without a build.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const JSC = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true },
  experimental: { keepImportAttributes: true },
};

/** The runner gives these as globals. */
const JEST_GLOBALS =
  'data:text/javascript,export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test } = globalThis';

const isTypeScript = (url = '') => /\.ts(\?|$)/.test(url);

export function resolve(specifier, context, next) {
  if (!isTypeScript(context.parentURL)) return next(specifier, context);
  if (specifier === '@jest/globals') return { url: JEST_GLOBALS, shortCircuit: true };
  const source = specifier.replace(/^(\..*)\.js$/, '$1.ts');
  const found = source !== specifier && existsSync(new URL(source, context.parentURL));
  return next(found ? source : specifier, {
    ...context,
    conditions: ['tripdesk-source', ...context.conditions],
  });
}

export async function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const filename = fileURLToPath(url);
  const options = { filename, jsc: JSC, sourceMaps: 'inline', inlineSourcesContent: false, swcrc: false };
  return {
    format: 'module',
    source: transformSync(await readFile(filename, 'utf8'), options).code,
    shortCircuit: true,
  };
}
