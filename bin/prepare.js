// In a checkout, installs and builds what is missing or out of date. Plain JavaScript with no
// dependencies, because it runs before either exists. All output goes to standard error.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const at = (...parts) => join(ROOT, ...parts);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const BUILDS = {
  server: {
    sources: ['apps/cli', 'apps/sandbox', 'apps/server', 'libs', 'migrations', 'bench', 'scripts'],
    outputs: ['apps', 'libs', 'migrations', 'bench', 'scripts'],
    command: ['node_modules/@nestjs/cli/bin/nest.js', 'build'],
  },
  portal: {
    sources: ['apps/portal', 'libs/contracts', 'libs/travel'],
    outputs: ['portal'],
    command: ['node_modules/vite/bin/vite.js', 'build', 'apps/portal', '--logLevel', 'error'],
  },
};

function run(doing, command, args, options = {}) {
  console.error(`${doing}…`);
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`${doing} failed; the cause is above.`);
  process.exit(1);
}

function installed() {
  const { dependencies, devDependencies } = readJson(at('package.json'));
  const locked = readJson(at('package-lock.json')).packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = at('node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  });
}

function fingerprint(folders) {
  const hash = createHash('sha256').update(readFileSync(at('package-lock.json')));
  const visit = (folder) => {
    for (const entry of readdirSync(at(folder), { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) visit(path);
      else if (!/\.(spec\.ts|tsbuildinfo)$/.test(path)) hash.update(path).update(readFileSync(at(path)));
    }
  };
  folders.filter((folder) => existsSync(at(folder))).forEach(visit);
  return hash.digest('hex');
}

function build(name) {
  const { sources, outputs, command } = BUILDS[name];
  const stamp = at('dist', `${name}.built`);
  const wanted = fingerprint(sources);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // The output of a deleted source must not linger.
  for (const path of [stamp, ...outputs.map((output) => at('dist', output))]) {
    rmSync(path, { recursive: true, force: true });
  }
  run(`Building the ${name}`, process.execPath, command);
  mkdirSync(at('dist'), { recursive: true });
  writeFileSync(stamp, wanted);
}

/** @param {Array<'server' | 'portal'>} builds */
export function prepare(builds) {
  const isCheckout = existsSync(at('tsconfig.build.json'));
  if (!isCheckout) return;
  if (!installed()) {
    const args = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    run('Installing packages', 'npm', args, { shell: process.platform === 'win32' });
  }
  builds.forEach(build);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) prepare(process.argv.slice(2));
