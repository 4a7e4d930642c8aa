import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { Settings } from '#platform';
import { startServer } from '../dist/apps/server/start.js';
import { freePort, start, stop, until } from '../test/chaos/children.js';

const COMMAND = fileURLToPath(new URL('../dist/apps/cli/main.js', import.meta.url));

/** One company's TripDesk: an empty database and a Redis prefix of its own, and the servers started on them. */
export class Install {
  #closers = [];

  static async create(name, { folder, postgres, redis, profile }) {
    await postgres.query(`CREATE DATABASE ${name}`);
    const databaseUrl = new URL(name, postgres.url).href;
    const client = new pg.Client(databaseUrl).on('error', () => undefined);
    await client.connect();
    const environment = {
      DATABASE_URL: databaseUrl,
      REDIS_URL: redis.url,
      TRIPDESK_REDIS_PREFIX: name,
      TRIPDESK_DATA: join(folder, name),
      TRIPDESK_DEMO_PASSWORD: randomUUID(),
    };
    return Object.assign(new Install(), { name, folder, profile, databaseUrl, client, environment });
  }

  async query(sql, values) {
    return (await this.client.query(sql, values)).rows;
  }

  /** The whole server in this process, with the demo company, for a measure that reaches into it. */
  async serveHere(options = {}) {
    const settings = new Settings({ ...this.environment, PORT: '0' });
    const server = await startServer({ ...options, settings, demo: true });
    this.#closers.push(server.stop);
    return server;
  }

  /** `tripdesk serve --role`, as a process of its own. */
  async serve(role) {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const profiling = this.profile
      ? [
          '--cpu-prof',
          `--cpu-prof-dir=${this.profile}`,
          `--cpu-prof-name=${this.name}-${role}-${port}.cpuprofile`,
        ]
      : [];
    const child = start(process.execPath, [...profiling, COMMAND, 'serve', '--role', role, '--demo'], {
      log: join(this.folder, `${this.name}.log`),
      env: { ...this.environment, PORT: port },
      stopSignal: 'SIGTERM',
    });
    this.#closers.push(() => stop(child));
    const upOrEnded = async () => child.exitCode !== null || (await fetch(`${url}/health/ready`)).ok;
    await until(`the ${role}`, upOrEnded, { seconds: 300, everyMs: 500 });
    if (child.exitCode !== null) throw new Error(`The ${role} did not start`);
    return { role, url, pid: child.pid };
  }

  async close() {
    await Promise.all(this.#closers.map((close) => close()));
    await this.client.end();
  }
}

/** What a process says of itself at `/metrics`, and the most memory that Linux has seen it hold. */
export async function usageOf({ url, pid }) {
  const peakKib = /^VmHWM:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const read = (name) => Number(new RegExp(`^\\w*${name} (\\S+)$`, 'm').exec(metrics)[1]);
  return {
    cpuMs: read('process_cpu_seconds_total') * 1000,
    residentMb: Math.round(read('process_resident_memory_bytes') / 1e6),
    peakMb: Math.round((peakKib * 1024) / 1e6),
    heapMb: Math.round(read('nodejs_heap_size_used_bytes') / 1e6),
  };
}
