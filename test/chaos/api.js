import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, start, until } from './children.js';

const COMMAND = fileURLToPath(new URL('../../dist/apps/cli/main.js', import.meta.url));
const SAMPLE_ID_NUMBER = '11010519491231002X';

/** One signed-in person. Like a careful program, it repeats a request that got no answer or a 5xx. */
class Person {
  constructor(url, token) {
    Object.assign(this, { url, token });
  }

  request(method, path, body) {
    const isJson = !(body instanceof FormData);
    const attempt = async () => {
      const response = await fetch(`${this.url}/api/v1${path}`, {
        method,
        headers: {
          ...(isJson && { 'content-type': 'application/json' }),
          ...(this.token && { authorization: `Bearer ${this.token}` }),
        },
        body: isJson ? JSON.stringify(body) : body,
        signal: AbortSignal.timeout(30_000),
      });
      const text = await response.text();
      if (response.status >= 500 || response.status === 429) throw new Error(text);
      return { ok: response.ok, body: text && JSON.parse(text) };
    };
    return until(`${method} ${path}`, attempt, { everyMs: 300 });
  }

  async #granted(method, path, payload) {
    const { ok, body } = await this.request(method, path, payload);
    if (!ok) throw new Error(`${method} ${path} was refused: ${body.detail}`);
    return body;
  }

  get(path) {
    return this.#granted('GET', path);
  }

  post(path, body = {}) {
    return this.#granted('POST', path, body);
  }

  /** The items of all pages. */
  async list(path) {
    const items = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await this.get(`${path}?limit=200${cursor && `&cursor=${encodeURIComponent(cursor)}`}`);
      items.push(...page.items);
      cursor = page.next;
    }
    return items;
  }
}

export async function bookingsOf({ travellers }) {
  return (await Promise.all(travellers.map((traveller) => traveller.list('/bookings')))).flat();
}

/** Has travellers pay what a night costs above `yuan`. */
export async function payExcessOver(admin, yuan) {
  const { revision, document } = await admin.get('/policy/draft');
  const lowered = { effect: 'pay_excess', rates: [{ amount: yuan }] };
  const rules = document.rules.map((rule) => (rule.kind === 'nightly_cap' ? { ...rule, ...lowered } : rule));
  const form = new FormData();
  form.set('revision', revision);
  form.set('file', new Blob([JSON.stringify({ ...document, rules })]), 'policy.json');
  await admin.post('/policy/draft/publish', { revision: (await admin.post('/policy/draft', form)).revision });
}

/** Adds a sample traveller who reports to the approver, has an ID on file and is signed in. */
async function hire({ admin, approver }, number) {
  const name = 'Sample Traveller';
  const { id } = await admin.post('/people', {
    email: `traveller-${number}@example.com`,
    name,
    grade: 'staff',
    baseCity: '北京',
    costCentre: 'CC-100',
    managerId: (await approver.get('/me')).id,
  });
  const { path } = await admin.post(`/people/${id}/password-link`);
  const chosen = { token: path.split('#')[1], password: randomUUID() };
  const traveller = new Person(admin.url, (await new Person(admin.url).post('/auth/password', chosen)).token);
  await traveller.post('/travellers/me/documents', { kind: 'national_id', name, number: SAMPLE_ID_NUMBER });
  return traveller;
}

/** Starts the API with the demo company, and signs in its approver, its admin and `headcount` new travellers. */
export async function startApi(folder, settings, headcount) {
  const [port, password] = [await freePort(), randomUUID()];
  const url = `http://127.0.0.1:${port}`;
  const child = start(process.execPath, [COMMAND, 'serve', '--role', 'api', '--demo'], {
    log: join(folder, 'api.log'),
    env: { ...settings, PORT: port, TRIPDESK_DEMO_PASSWORD: password },
  });
  await until('the API', async () => child.exitCode !== null || (await fetch(`${url}/health/ready`)).ok);
  if (child.exitCode !== null) throw new Error('The API did not start');

  const people = {};
  for (const who of ['approver', 'admin']) {
    const { token } = await new Person(url).post('/auth/login', { email: `${who}@example.com`, password });
    people[who] = new Person(url, token);
  }
  const travellers = Array.from({ length: headcount }, (_, number) => hire(people, number));
  return { ...people, travellers: await Promise.all(travellers) };
}
