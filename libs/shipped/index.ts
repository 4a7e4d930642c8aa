import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : packageRoot(dirname(folder));
}

const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file that ships with TripDesk, whether this code runs from source or from `dist`. */
export function shippedPath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
