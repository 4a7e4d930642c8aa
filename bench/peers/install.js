import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const at = (path) => new URL(path, import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(at(path), 'utf8'));

/** Installs this folder's packages, unless the locked versions are there. */
export function installPeers() {
  const locked = readJson('package-lock.json').packages;
  const present = Object.keys(locked[''].devDependencies)
    .map((name) => `node_modules/${name}`)
    .every(
      (path) => existsSync(at(path)) && readJson(`${path}/package.json`).version === locked[path].version,
    );
  if (present) return;
  console.error('Installing LangGraph…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', args, { cwd: at('.'), stdio: ['ignore', 2, 2] });
}
