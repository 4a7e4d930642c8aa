import { randomBytes, scryptSync } from 'node:crypto';
import { Secrets } from '#platform';
import { FORMAT, type WrappedKeys } from './format.js';

/** Part of the format: another cost needs another version. */
const SCRYPT = { N: 2 ** 16, r: 8, p: 2, maxmem: 2 ** 27 };

function lockOf(passphrase: string, salt: string): Secrets {
  return new Secrets([scryptSync(passphrase.normalize('NFKC'), Buffer.from(salt, 'base64'), 32, SCRYPT)]);
}

export function wrapKeys(keys: readonly Buffer[], passphrase: string): WrappedKeys {
  const salt = randomBytes(16).toString('base64');
  const text = keys.map((key) => key.toString('base64')).join();
  return { salt, sealed: lockOf(passphrase, salt).seal(text, FORMAT) };
}

/** Null for a wrong passphrase. */
export function unwrapKeys({ salt, sealed }: WrappedKeys, passphrase: string): Buffer[] | null {
  const text = lockOf(passphrase, salt).tryOpen(sealed, FORMAT);
  return text?.split(',').map((key) => Buffer.from(key, 'base64')) ?? null;
}
