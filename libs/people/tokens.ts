import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, as 43 characters that are safe in an address. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in a token's place. A token is too random to guess, so a fast hash will do. */
export function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
