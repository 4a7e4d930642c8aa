import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { lockFolder } from './folder-lock.js';

const root = await mkdtemp(join(tmpdir(), 'tripdesk-lock-'));
afterAll(() => rm(root, { recursive: true }));

test('a folder too deep for a socket path has one holder at a time, and is left clean', async () => {
  const folder = join(root, '数据'.repeat(30));
  await mkdir(folder);
  const unlock = await lockFolder(folder);
  expect(await lockFolder(folder)).toBeNull();
  await unlock();
  await (
    await lockFolder(folder)
  )();
  expect(await readdir(folder)).toEqual([]);
});

test('of many that ask together, no two get it', async () => {
  const holders = (await Promise.all(Array.from({ length: 8 }, () => lockFolder(root)))).filter(Boolean);
  await Promise.all(holders.map((unlock) => unlock()));
  expect(holders.length).toBeLessThanOrEqual(1);
});
