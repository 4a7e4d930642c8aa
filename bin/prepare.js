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
import { parseArgs } from 'node:util';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const at = (...parts) => join(ROOT, ...parts);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const SETTINGS = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json'];

const BUILDS = {
  server: {
    sources: ['apps/cli', 'apps/sandbox', 'apps/server', 'libs', 'migrations', 'bench'],
    outputs: ['apps', 'libs', 'migrations', 'bench'],
    command: ['node_modules/@nestjs/cli/bin/nest.js', 'build'],
  },
  portal: {
    sources: ['apps/portal'],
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

function sourcesIn(folder) {
  if (!existsSync(at(folder))) return [];
  return readdirSync(at(folder), { withFileTypes: true })
    .filter(({ name }) => !/^node_modules$|\.(spec\.ts|tsbuildinfo)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

/** Of the folders, and of every library that they import, directly or through another. */
function fingerprint(sources) {
  const hash = createHash('sha256');
  for (const path of SETTINGS) hash.update(readFileSync(at(path)));
  const folders = new Set(sources);
  for (const folder of folders) {
    for (const path of sourcesIn(folder)) {
      const content = readFileSync(at(path));
      hash.update(path).update(content);
      if (folders.has('libs')) continue;
      for (const [, library] of content.toString().matchAll(/(?:from |import[ (])'#([\w-]+)'/g)) {
        folders.add(`libs/${library}`);
      }
    }
  }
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
    // An outer npm hands its flags down, and `npm pack --dry-run` still needs real packages.
    const own = ['--global=false', '--dry-run=false', '--include=dev'];
    const args = ['ci', ...own, '--no-audit', '--no-fund', '--loglevel=error'];
    run('Installing packages', 'npm', args, { shell: process.platform === 'win32' });
  }
  builds.forEach(build);
}

/**
 * npm runs the `prepare` script to pack this folder, whether for a tarball or for another project that installs
 * it from git. It also runs it after installing this folder's own packages, which needs no build.
 */
function isPacking({ npm_command: command, npm_config_local_prefix: project = ROOT }) {
  return ['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync(ROOT);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { 'if-packing': { type: 'boolean' } },
    allowPositionals: true,
  });
  if (!values['if-packing'] || isPacking(process.env)) prepare(positionals);
}
