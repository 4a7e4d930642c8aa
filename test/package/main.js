// Installs TripDesk as a stranger would, in an empty folder outside the checkout, and uses it.
// From `npm pack`'s tarball, or with `git` as the argument from the last commit's git URL, which builds afresh.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const TRIP = '下周二从北京去上海，周四回';
const SERVER_LIMIT_MS = 240_000;
const NOT_SHIPPED = /^(dist\/)?(test|scripts|bench)\/|\.spec\.|\.(tsx?|map|built)$|^\./;

const home = mkdtempSync(join(tmpdir(), 'a stranger '));
const project = join(home, '我的 project');
const installed = join(project, 'node_modules', 'tripdesk');
const tripdesk = join(project, 'node_modules', '.bin', 'tripdesk');
/** None of the developer's settings. */
const asStranger = { cwd: project, env: { HOME: home, PATH: dirname(process.execPath), PORT: '0' } };
const capturing = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { ...capturing, cwd });

function install(source) {
  const origin =
    source === 'git'
      ? `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`
      : join(home, npm(CHECKOUT, 'pack', '--pack-destination', home).trim().split('\n').at(-1));
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', origin, '--prefer-offline', '--omit=dev', '--no-audit', '--no-fund');
}

function checkContents() {
  const files = filesIn(installed).filter((path) => !path.startsWith('node_modules'));
  assert.deepEqual(
    files.filter((path) => NOT_SHIPPED.test(path)),
    [],
  );
  for (const path of ['LICENSE', 'CREDITS.md']) assert.ok(files.includes(path), `${path} is missing`);
  // Some are read only when a model is connected, so planning would not miss them.
  for (const folder of ['prompts', 'policies']) {
    assert.deepEqual(filesIn(join(installed, folder)), filesIn(join(CHECKOUT, folder)));
  }
}

function checkCommand() {
  const plan = JSON.parse(execFileSync(tripdesk, ['plan', '--json', TRIP], { ...asStranger, ...capturing }));
  assert.equal(plan.status, 'planned');
}

async function checkPortal(url) {
  const page = await (await fetch(`${url}/trips`)).text();
  const [script] = page.match(/\/assets\/[^"]+\.js/);
  for (const encoding of ['gzip', 'br']) {
    const asset = await fetch(url + script, { headers: { 'accept-encoding': encoding } });
    assert.match(await asset.text(), /import/);
    assert.equal(asset.headers.get('content-encoding'), encoding);
    assert.match(asset.headers.get('cache-control'), /immutable/);
  }
  assert.match(await (await fetch(`${url}/licenses.txt`)).text(), /## antd .*MIT/);
}

async function checkPlanning(url, password) {
  const headers = { 'content-type': 'application/json' };
  const call = async (path, body) => {
    const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
    const response = await fetch(`${url}/api/v1${path}`, request);
    assert.ok(response.ok, `${path} answered ${response.status}`);
    return response.json();
  };
  const { token } = await call('/auth/login', { email: 'colleague@example.com', password });
  headers.authorization = `Bearer ${token}`;
  const { id } = await call('/conversations', {});
  await call(`/conversations/${id}/messages`, { clientMessageId: '1', text: TRIP });
  let events = [];
  while (!events.some(({ type }) => type === 'run.finished')) {
    await sleep(200);
    events = (await call(`/conversations/${id}/events`)).items;
  }
  assert.equal(events.find(({ type }) => type === 'plan.presented')?.data.status, 'planned');
}

async function checkServer() {
  const before = filesIn(installed);
  const limits = { timeout: SERVER_LIMIT_MS, killSignal: 'SIGKILL' };
  const server = spawn(tripdesk, ['serve'], { ...asStranger, ...limits, stdio: capturing.stdio });
  const ended = once(server, 'exit');
  try {
    let greeting = '';
    for await (const line of createInterface(server.stdout)) {
      greeting += `${line}\n`;
      if (line.startsWith('Password:')) break;
    }
    const [, url, password] =
      greeting.match(/running at (\S+).*Password: (\S+)/s) ?? assert.fail('It did not start');
    await checkPortal(url);
    await checkPlanning(url, password);
  } finally {
    server.kill('SIGTERM');
    await ended;
  }
  assert.equal(server.exitCode, 0);
  assert.ok(existsSync(join(home, '.local', 'share', 'tripdesk', 'database')), 'No data in the home folder');
  assert.deepEqual(filesIn(installed), before);
}

try {
  install(process.argv[2]);
  checkContents();
  checkCommand();
  await checkServer();
  console.log('The installed package plans from the command, serves the portal and plans through its API.');
} finally {
  rmSync(home, { recursive: true });
}
