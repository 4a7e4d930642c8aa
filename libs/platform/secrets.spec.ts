import { randomBytes } from 'node:crypto';
import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Secrets } from './secrets.js';
import { Settings } from './settings.js';

let folder: string;
const load = (keys = '') => Secrets.load(new Settings({ TRIPDESK_DATA: folder, TRIPDESK_SECRET_KEYS: keys }));
const newKey = () => randomBytes(32).toString('base64');

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'tripdesk-secrets-'));
});
afterEach(() => rm(folder, { recursive: true }));

describe('secrets', () => {
  it('gives processes that start together one private key', async () => {
    const all = await Promise.all(Array.from({ length: 8 }, () => load()));
    const sealed = all[0].seal('护照 E12345678', 'here');
    expect(new Set(all.map((secrets) => secrets.open(sealed, 'here')))).toEqual(new Set(['护照 E12345678']));
    expect(await readdir(folder)).toEqual(['secret-key']);
    expect((await stat(join(folder, 'secret-key'))).mode & 0o777).toBe(0o600);
  });

  it('never seals the same text the same way', async () => {
    const secrets = await load(newKey());
    expect(secrets.seal('same', 'here')).not.toBe(secrets.seal('same', 'here'));
    expect(await readdir(folder)).toEqual([]);
  });

  it('opens nothing that was altered or moved to another record', async () => {
    const secrets = await load();
    const sealed = secrets.seal('E12345678', 'here');
    const altered = sealed.slice(0, -4) + (sealed.at(-4) === 'A' ? 'B' : 'A') + sealed.slice(-3);
    expect(() => secrets.open(altered, 'here')).toThrow('authenticate');
    expect(() => secrets.open(sealed, 'there')).toThrow('authenticate');
  });

  it('seals with the first key, and still opens with older ones and the generated one', async () => {
    const [older, newer] = [newKey(), newKey()];
    const first = (await load()).seal('first', 'here');
    const second = (await load(older)).seal('second', 'here');
    const rotated = await load(`${newer}, ${older}`);
    expect([rotated.open(first, 'here'), rotated.open(second, 'here')]).toEqual(['first', 'second']);
    const retired = await load(newer);
    expect(retired.open(rotated.seal('third', 'here'), 'here')).toBe('third');
    expect(() => retired.open(second, 'here')).toThrow('TRIPDESK_SECRET_KEYS');
  });

  it('refuses a short key without repeating it, and never replaces a damaged file', async () => {
    expect(() => load('hunter2')).toThrow(/^TRIPDESK_SECRET_KEYS must be keys(?!.*hunter2)/);
    await writeFile(join(folder, 'secret-key'), 'abc');
    await expect(load()).rejects.toThrow('damaged');
  });
});
