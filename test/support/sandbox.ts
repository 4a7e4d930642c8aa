import type { INestApplication } from '@nestjs/common';
import { Clock, Database } from '#platform';
import { openPostgresBook } from '../../apps/sandbox/book/postgres-book.js';
import { SandboxControls } from '../../apps/sandbox/controls.js';

export function bookOf({ app }: { app: INestApplication }) {
  return openPostgresBook(app.get(Database).manager.dataSource.options.url);
}

/** The controls of a test server's sandbox, on either database. They need no closing. */
export async function sandboxOf(server: { app: INestApplication }) {
  return new SandboxControls(await bookOf(server), () => server.app.get(Clock).instant());
}
