import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

/** An invented inventory: 北京 ⇄ 上海 by train and air, hotels in both, and 陆家嘴, 人民广场 and 国贸. */
export const INVENTORY = fileURLToPath(new URL('inventory', import.meta.url));

const written: string[] = [];
afterAll(() => written.forEach((folder) => rmSync(folder, { recursive: true })));

/** A folder that holds just these files, until the test file ends. */
export function inventoryOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'tripdesk-inventory-'));
  written.push(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
