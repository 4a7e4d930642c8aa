import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import url from 'node:url';
import { compileFunction } from 'node:vm';
import type { Duffel } from '@duffel/api';
import type { Line, Purpose } from '../service.js';

type Bundle = (
  exports: object,
  require: (name: string) => unknown,
  process: object,
  send: typeof fetch,
) => void;

let bundle: Promise<Bundle> | undefined;

async function compiled(): Promise<Bundle> {
  const filename = createRequire(import.meta.url).resolve('@duffel/api');
  const parameters = ['exports', 'require', 'process', 'fetch'];
  return compileFunction(await readFile(filename, 'utf8'), parameters, { filename }) as Bundle;
}

/**
 * Duffel's own SDK, unchanged, sending through the line. It has no option for a `fetch` or a signal, so its one
 * CommonJS file is evaluated with the line's `fetch` as its `node-fetch`. It also gets a `process` of its own,
 * because on import it replaces `process.env` with a copy.
 */
export async function sdkOn(line: Line, purpose: Purpose, signal?: AbortSignal): Promise<Duffel> {
  const send: typeof fetch = (address, init) => line.fetchFor(purpose)(address, { ...init, signal });
  const require = (name: string): unknown => {
    if (name === 'node-fetch') return send;
    if (name === 'url') return url;
    throw new Error(`Duffel's SDK now requires ${name}, which might send past the line`);
  };
  const sdk = {} as { Duffel: typeof Duffel };
  (await (bundle ??= compiled()))(sdk, require, { env: {} }, send);
  // The SDK resolves paths against the base, which would drop its last part without the slash.
  return new sdk.Duffel({ token: line.key ?? '', basePath: `${line.address}/` });
}
