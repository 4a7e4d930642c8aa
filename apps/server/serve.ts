import { setFlagsFromString } from 'node:v8';
import { AGENT_NAMES } from '#agents';
import { People } from '#people';
import { causeOf, Settings } from '#platform';
import { readModelSettings } from '#runtime';
import { startServer, type RunningServer, type ServeOptions } from './start.js';

/** What is still open after this long is left to the system; nothing that was accepted is lost by that. */
const EXIT_LIMIT_MS = 20_000;
/** On a large machine V8 lets garbage grow to three times what is live. Unlike a heap limit, this cannot run out. */
const HEAP_GROWTH = '--heap-growing-percent=30';

function greeting({ url, demo }: RunningServer, settings: Settings, role: ServeOptions['role']): string {
  if (role === 'worker') return `TripDesk's worker is running, with health and metrics at ${url}`;
  const lines = [`TripDesk is running at ${url}`];
  if (!settings.databaseUrl) lines.push(`Data folder: ${settings.dataFolder}`);
  if (demo) {
    const chosen = settings.demoPassword
      ? 'the value of TRIPDESK_DEMO_PASSWORD'
      : 'unchanged (set TRIPDESK_DEMO_PASSWORD to choose another)';
    lines.push(`Sample accounts: ${demo.emails.join(', ')}`, `Password: ${demo.generatedPassword ?? chosen}`);
  }
  return lines.join('\n');
}

/** Resolves once the server is up. It then runs until SIGTERM or SIGINT, drains, and ends the process. */
export async function serve(options: ServeOptions = {}): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const settings = new Settings(process.env);
  const model = readModelSettings(process.env, AGENT_NAMES);
  const server = await startServer({ ...options, settings, model });

  // Under npm, one Ctrl-C arrives twice: from the terminal and from npm. So a second signal hurries nothing.
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    setTimeout(() => process.exit(1), EXIT_LIMIT_MS);
    stopping ??= server.stop().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error(`TripDesk did not stop cleanly: ${causeOf(error)}`);
        process.exit(1);
      },
    );
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  console.log(greeting(server, settings, options.role));
  if (!(await server.app.get(People).anyoneExists())) {
    console.log(
      'Nobody can sign in yet. Create the first admin with: tripdesk admin create --email you@example.com',
    );
  }
  if (model) console.log(`Model: ${model.strong.model}`);
}
