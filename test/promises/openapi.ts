import { readFile } from 'node:fs/promises';
import { shippedPath } from '#shipped';

export const OPENAPI_FILE = shippedPath('docs', 'openapi.json');

export const committedApi = async () => JSON.parse(await readFile(OPENAPI_FILE, 'utf8'));
export const servedApi = async ({ url }) => (await fetch(`${url}/api/openapi.json`)).json();

/** JSON with one line for each route and event, since indenting their schemas would more than double the file. */
export function layOut(value, depth = 0): string {
  const isWhole =
    depth === 3 || Array.isArray(value) || typeof value !== 'object' || (depth > 1 && 'type' in value);
  if (isWhole) return JSON.stringify(value);
  const indent = '  '.repeat(depth);
  const lines = Object.entries(value).map(
    ([key, each]) => `${indent}  ${JSON.stringify(key)}: ${layOut(each, depth + 1)}`,
  );
  return `{\n${lines.join(',\n')}\n${indent}}`;
}
