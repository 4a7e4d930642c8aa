import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, isIPv6, type AddressInfo, type Server } from 'node:net';
import { causeOf, waitAtMost, type Settings } from '#platform';

const LAST_REQUESTS_MS = 3000;
const IDLE_CHECK_MS = 50;

function explained(error: unknown, { host, port }: Settings): Error {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return new Error(`Port ${port} is already in use. Set PORT to another.`);
  if (code === 'EACCES') return new Error(`This user may not open port ${port}. Set PORT to another.`);
  return new Error(`Cannot listen on ${host} (${causeOf(error)}). Set HOST to an address of this machine.`);
}

/** Gives the address to open in a browser. */
export async function listen(server: Server, settings: Settings): Promise<string> {
  await once(server.listen(settings.port, settings.host), 'listening').catch((error: unknown) => {
    throw explained(error, settings);
  });
  const { port } = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(settings.host) ? 'localhost' : settings.host;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Finds a taken port at once, rather than after the database has started. */
export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, settings);
  await once(probe.close(), 'close');
}

/** Refuses new connections, and lets the requests under way finish. */
export async function stopListening(server: HttpServer): Promise<void> {
  // A keep-alive connection that is busy now would otherwise stay open after its answer.
  const timer = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  await waitAtMost(LAST_REQUESTS_MS, once(server.close(), 'close'));
  clearInterval(timer);
  server.closeAllConnections();
}
