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

/** Each process shows its own socket before it looks for others, so two that start together never both go on. */
async function lockBySocket(folder: string): Promise<Unlock | null> {
  // A socket's path holds about 100 bytes, so a deep folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'td-'));
  try {
    const link = join(scratch, 'd');
    await symlink(folder, link);
    const mine = `lock-${randomBytes(4).toString('hex')}`;
    const server = await listen(join(link, mine));
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(join(folder, mine), { force: true });
    };
    for (const name of await readdir(folder)) {
      if (name === mine || !LOCK_NAME.test(name)) continue;
      if (await isHeld(join(link, name))) return await unlock().then(() => null);
      await rm(join(folder, name), { force: true });
    }
    return unlock;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function lockByPipe(folder: string): Promise<Unlock | null> {
  const name = createHash('sha256').update(folder).digest('hex');
  const server = await listen(`\\\\.\\pipe\\tripdesk-${name}`).catch(() => null);
  return server && (() => Promise.resolve(void server.close()));
}

/**
 * Null when another process has the folder. The lock is a listening socket, which the system closes when
 * its process dies: unlike a process id, it is never mistaken for someone else's, in a container either.
 */
export async function lockFolder(folder: string): Promise<Unlock | null> {
  return (process.platform === 'win32' ? lockByPipe : lockBySocket)(await realpath(folder));
}
