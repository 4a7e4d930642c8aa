// npm run openapi: rewrites docs/openapi.json from the source, unless that would hide a breaking change.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { startTestServer } from '../support/server.js';
import { breakingChanges } from './breaking-changes.js';
import { committedApi, layOut, OPENAPI_FILE, servedApi } from './openapi.js';

const { values } = parseArgs({ options: { unreleased: { type: 'boolean' } } });
const server = await startTestServer({ demo: false });
const served = await servedApi(server).finally(server.stop);
const breaks = existsSync(OPENAPI_FILE) ? breakingChanges(await committedApi(), served) : [];

for (const line of breaks) console.error(line);
if (breaks.length > 0 && !values.unreleased) {
  console.error(
    'These break programs, so nothing was written. If no release had them, add `-- --unreleased`.',
  );
  process.exitCode = 1;
} else {
  await writeFile(OPENAPI_FILE, `${layOut(served)}\n`);
  console.log(`Wrote ${OPENAPI_FILE}`);
}
