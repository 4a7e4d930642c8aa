import type { z } from 'zod';

// A browser may forbid storage or run out of it. The portal then works on, and only forgets sooner.

type Area = 'localStorage' | 'sessionStorage';

export function readStored<T>(area: Area, key: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(window[area].getItem(`tripdesk.${key}`) ?? ''));
  } catch {
    return null;
  }
}

export function writeStored(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`tripdesk.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not keep ${key} in this browser`, error);
  }
}
