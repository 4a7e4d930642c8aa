import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import { freePort, start, stop, until } from './children.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function searchPath() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  return [process.env.PATH, ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'))].join(':');
}

/** PostgreSQL refuses to run as root. */
function ownerOf(home) {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(home, uid, gid);
  return { uid, gid };
}

export async function startPostgres(folder, { fsync = false } = {}) {
  const [home, port, password] = [join(folder, 'postgres'), await freePort(), randomUUID()];
  mkdirSync(home, { mode: 0o700 });
  chmodSync(folder, 0o711);
  writeFileSync(join(home, 'password'), password, { mode: 0o644 });
  const options = {
    log: join(folder, 'postgres.log'),
    cwd: home,
    env: { PATH: searchPath() },
    ...ownerOf(home),
  };
  const setUp = '-D data -U tripdesk --pwfile password --auth password -E UTF8 --no-locale --no-sync';
  if ((await start('initdb', setUp.split(' '), options).ended) !== 0) {
    throw new Error('initdb failed. Is postgresql installed?');
  }

  const url = `postgres://tripdesk:${password}@127.0.0.1:${port}/postgres`;
  async function query(sql, values) {
    const client = new pg.Client(url).on('error', () => undefined);
    await client.connect();
    return (await client.query(sql, values).finally(() => client.end())).rows;
  }

  let server;
  async function launch() {
    // The system outlives every crash here, so its cache keeps what fsync would. Only a timing needs it.
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', '-c', `fsync=${fsync}`];
    // To PostgreSQL, SIGQUIT is a crash: no checkpoint, and recovery from the log at the next start.
    server = start('postgres', args, { ...options, stopSignal: 'SIGQUIT' });
    await until('PostgreSQL', () => query('SELECT 1'));
  }
  await launch();
  return {
    url,
    query,
    async crash(downMs) {
      await stop(server);
      await sleep(downMs);
      await launch();
    },
  };
}

export async function startRedis(folder) {
  const [port, password] = [await freePort(), randomUUID()];
  const args = ['--bind', '127.0.0.1', '--port', port, '--requirepass', password, '--save', ''];
  const server = start('redis-server', args, { log: join(folder, 'redis.log'), cwd: folder });
  if (!server.pid) throw new Error('redis-server did not start. Is it installed?');

  const url = `redis://:${password}@127.0.0.1:${port}`;
  function flush() {
    const redis = new Redis(url, { retryStrategy: null }).on('error', () => undefined);
    return redis.flushall().finally(() => redis.disconnect());
  }
  await until('Redis', flush);
  return { url, flush };
}
