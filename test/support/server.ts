import { AGENT_NAMES, answerMessage } from '#agents';
import { Clock, Settings } from '#platform';
import { readModelSettings } from '#runtime';
import type { Supplier } from '#suppliers';
import { startServer, type StartOptions } from '../../apps/server/start.js';
import { Client, PASSWORD } from './client.js';
import { createStores, type Stores } from './services.js';

/** A Monday. The demo's travel request then covers 9 to 11 March. */
export const SERVER_NOW = '2027-03-01T09:00:00+08:00';

export interface TestServerOptions extends Omit<StartOptions, 'settings' | 'model'> {
  /** Where the clock stands still. */
  now?: string;
  /** Settings, such as `TRIPDESK_INVENTORY` or a scripted model's. The developer's own are never read. */
  environment?: Record<string, string>;
  /** To restart on the same data, or to share it. Without them the server has its own, removed by `stop`. */
  stores?: Stores;
  wrapSupplier?: (supplier: Supplier) => Supplier;
}

/** The whole server in this process, on a free port, with the demo company. It serves `dist/portal`. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { now = SERVER_NOW, answer = answerMessage, wrapSupplier = (supplier) => supplier } = options;
  const stores = options.stores ?? (await createStores());
  const removeOwnStores = () => (options.stores ? undefined : stores.remove());
  const server = await startServer({
    demo: true,
    demoHistory: false,
    clock: new Clock(() => new Date(now)),
    ...options,
    model: readModelSettings(options.environment ?? {}, AGENT_NAMES),
    settings: new Settings({
      PORT: '0',
      TRIPDESK_DEMO_PASSWORD: PASSWORD,
      TRIPDESK_LOG: process.env.TEST_LOG ?? 'silent',
      ...stores.environment,
      ...options.environment,
    }),
    answer: ({ desk, ...message }) =>
      answer({ ...message, desk: { ...desk, supplier: wrapSupplier(desk.supplier) } }),
  }).catch(async (error) => {
    await removeOwnStores();
    throw error;
  });
  return {
    ...server,
    stores,
    signIn: (who: string) => Client.signIn(server.url, who),
    stop: () => server.stop().finally(removeOwnStores),
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
