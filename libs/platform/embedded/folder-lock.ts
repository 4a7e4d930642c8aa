import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LOCK_NAME = /^lock-[0-9a-f]{8}$/;

type Unlock = () => Promise<void>;

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return server;
}

function isHeld(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT'),
    );
  });
}

/** A socket's path holds about 100 bytes, so a deep folder is reached through a short link. */
async function throughLink<T>(folder: string, use: (link: string) => Promise<T>): Promise<T> {
  const scratch = await mkdtemp(join(tmpdir(), 'td-'));
  try {
    const link = join(scratch, 'd');
    await symlink(folder, link);
    return await use(link);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Each process shows its own socket before it looks for others, so two that start together never both go on. */
function lockBySocket(folder: string): Promise<Unlock | null> {
  return throughLink(folder, async (link) => {
    const mine = `lock-${randomBytes(4).toString('hex')}`;
    const server = await listen(join(link, mine));
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(join(folder, mine), { force: true });
    };
    for (const name of await readdir(folder)) {
      if (name === mine || !LOCK_NAME.test(name)) continue;
      if (await isHeld(join(link, name))) return unlock().then(() => null);
      await rm(join(folder, name), { force: true });
    }
    return unlock;
  });
}

function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\tripdesk-${createHash('sha256').update(folder).digest('hex')}`;
}

async function lockByPipe(folder: string): Promise<Unlock | null> {
  const server = await listen(pipeOf(folder)).catch(() => null);
  return server && (() => Promise.resolve(void server.close()));
}

/**
 * Null when another process has the folder. The lock is a listening socket, which the system closes when
 * its process dies: unlike a process id, it is never mistaken for someone else's, in a container either.
 */
export async function lockFolder(folder: string): Promise<Unlock | null> {
  return (process.platform === 'win32' ? lockByPipe : lockBySocket)(await realpath(folder));
}

/** Only looks: it neither takes the lock nor clears a dead one. */
export async function isFolderLocked(given: string): Promise<boolean> {
  const folder = await realpath(given);
  if (process.platform === 'win32') return isHeld(pipeOf(folder));
  const locks = (await readdir(folder)).filter((name) => LOCK_NAME.test(name));
  const held = await throughLink(folder, (link) =>
    Promise.all(locks.map((name) => isHeld(join(link, name)))),
  );
  return held.includes(true);
}
