import { shippedPath } from '#shipped';

/** Each sample is `NAME.backup`, with `NAME.json` saying what is in it. */
export const SAMPLES = shippedPath('test', 'promises', 'stored');

/** It seals nothing but the samples' invented identity number. */
export const SAMPLE_KEY = { TRIPDESK_SECRET_KEYS: Buffer.alloc(32, 'sample').toString('base64') };
