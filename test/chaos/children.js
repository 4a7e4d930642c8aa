import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, closeSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const living = new Set();

// However the run ends, nothing that it started outlives it.
process.on('exit', () => living.forEach((child) => child.kill(child.stopSignal)));

/** Starts a program whose output is added to the file `log`. `pipes` are its descriptors from 3 on. */
export function start(program, args, { log, pipes = [], stopSignal = 'SIGKILL', ...options }) {
  const output = openSync(log, 'a');
  const child = spawn(program, args, { ...options, stdio: ['ignore', output, output, ...pipes] });
  closeSync(output);
  living.add(child);
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  return Object.assign(child, { stopSignal, ended: ended.finally(() => living.delete(child)) });
}

export function stop(child) {
  child.kill(child.stopSignal);
  return child.ended;
}

export function stopAll() {
  return Promise.all([...living].map(stop));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The first truthy result of `look`, which may throw meanwhile. */
export async function until(what, look, { seconds = 120, everyMs = 100 } = {}) {
  let cause;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(everyMs)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited ${seconds} s for ${what}${cause ? ` (${cause.message})` : ''}`);
}
