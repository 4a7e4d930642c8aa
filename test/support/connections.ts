import type { TestServer } from './server.js';

interface Given {
  /** Of a fake on loopback. */
  address: string;
  key?: string | null;
  name?: string;
  options?: object;
  quota?: { perMinute: number; perDay: number; keptForBooking: number };
  enabled?: boolean;
}

/** Connects a service as the admin does, and gives the connection with what the admin can then do to it. */
export async function connect(server: Pick<TestServer, 'signIn'>, service: string, given: Given) {
  const { address, key, name, options, quota, enabled } = given;
  if (new URL(address).hostname !== '127.0.0.1') throw new Error(`${address} is not on loopback`);
  const admin = await server.signIn('admin');
  const { status, body } = await admin.post('/connections', {
    ...{ service, address, key, name, options, quota, enabled },
  });
  if (status !== 201) throw new Error(`${service} was not connected: ${body.detail}`);
  const path = `/connections/${body.id}`;
  return {
    id: body.id as string,
    test: async () => (await admin.post(`${path}/test`)).body,
    change: (change: Partial<Given>) => admin.request('PATCH', path, change),
    remove: () => admin.request('DELETE', path),
  };
}
