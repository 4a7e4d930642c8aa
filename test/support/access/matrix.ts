import { randomUUID } from 'node:crypto';
import { BODIES, NOT_PERSONAL, PRIVATE } from './records.js';
import { exampleOf } from './routes.js';

const HOW = 'in test/support/access/records.ts';
const ROUTES_AT_ONCE = 8;

/** Calls a route with valid input that names the owner's records, or with `missing`, records that nobody has. */
export async function call(url: string, route, token: string | null, { ids, fields }, missing = false) {
  const unknown = [];
  const path = route.path.replace(/([\w-]+)\/\{(\w+)\}/g, (_, before, name) => {
    const id = ids[before] ?? ids[name];
    if (!id) unknown.push(before);
    return `${before}/${id && !(missing && id.length === 36) ? id : randomUUID()}`;
  });
  const query = new URLSearchParams(
    route.query.map(({ name, schema }) => [name, exampleOf(schema, fields, name)]),
  );
  const body = route.body && JSON.stringify(BODIES[route.name] ?? exampleOf(route.body, fields));
  const response = await fetch(`${url}${path}?${query}`, {
    method: route.method,
    redirect: 'manual',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body,
  });
  const text = await response.text();
  const code = response.headers.get('content-type')?.includes('problem') ? JSON.parse(text).code : null;
  return { status: response.status, code, text, unknown, sent: `${path} ${query} ${body}` };
}

/** Tries several routes at a time, and names each that `faultOf` finds fault with. */
export async function faultsOf(routes, faultOf): Promise<string[]> {
  const [waiting, faults] = [routes.values(), []];
  const tryNext = async () => {
    for (const route of waiting) {
      const fault = await faultOf(route);
      if (fault) faults.push(`${route.name} ${fault}`);
    }
  };
  await Promise.all(Array.from({ length: ROUTES_AT_ONCE }, tryNext));
  return faults.sort();
}

/** What is wrong with the answers to someone who has nothing to do with the owner; null when nothing is. */
export async function faultForStranger(url: string, route, stranger, records): Promise<string | null> {
  const { status, code, text, unknown, sent } = await call(
    url,
    route,
    await stranger.tokenFor(route),
    records,
  );
  if (!stranger.caller.can(...route.permission.split(' '))) {
    return code === 'forbidden' ? null : `answered ${status} without the permission`;
  }
  if (status >= 500) return `answered ${status}`;
  const { travellers: _owner, arrangers: _manager, documents: _kind, ...own } = records.ids;
  const leaked = [PRIVATE, ...Object.values(own), ...Object.values(records.fields).flat()].find(
    (secret) => text.includes(secret) && !sent.includes(secret),
  );
  if (leaked) return `gave away ${leaked}`;
  if (!route.path.includes('{') || NOT_PERSONAL.some((prefix) => route.path.includes(prefix))) return null;
  if (unknown.length > 0) return `needs a record: add ids['${unknown[0]}'] to recordsOf ${HOW}`;
  if (status === 400) return `needs a valid body: add BODIES['${route.name}'] ${HOW}. ${text}`;
  const missing = await call(url, route, await stranger.tokenFor(route), records, true);
  if (status === 404 && text === missing.text) return null;
  return `must answer 404, as for a missing record, and answered ${status} ${text.slice(0, 200)}`;
}
