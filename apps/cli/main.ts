import { Command, Option } from 'commander';

// Each command loads its own code, so that `understand` does not wait for the server's.
const program = new Command('tripdesk').description('Plan business trips that fit company policy.');

function answering(command: Command): Command {
  return command
    .option('--batch <file>', 'answer each line of a JSON Lines file (- for standard input)')
    .option('--json', 'print JSON for a program');
}

const NOW = ['--now <time>', 'the time to count dates from, such as 2027-03-01T09:00:00+08:00'] as const;
const CURRENCY = ['--currency <code>', "a rate table's currency, when it does not say"] as const;

program
  .command('serve')
  .description('Serve the API, the workers and the portal.')
  .option('--demo', 'create the demo company in an empty PostgreSQL database')
  .addOption(new Option('--role <role>', 'run only one half').choices(['api', 'worker']))
  .action(async (options: { demo?: boolean; role?: 'api' | 'worker' }) => {
    await (await import('../server/serve.js')).serve(options);
  });

program
  .command('admin')
  .description('Administer the install.')
  .command('create')
  .description('Create an admin. The password is asked for, or read from standard input.')
  .requiredOption('--email <address>')
  .option('--name <name>', 'default: the first part of the address')
  .option('--reset', 'if the address is in use, make that person an active admin with this password')
  .action(async (options: object) => {
    await (await import('./admin-create.js')).adminCreate(options);
  });

program
  .command('doctor')
  .description('Check the model, the database, Redis and the supplier, and say what to fix.')
  .option('--json', 'print JSON for a program')
  .action(async (options: { json?: boolean }) => {
    await (await import('./doctor.js')).doctor(options);
  });

program
  .command('keys')
  .description('Manage the master key, which seals documents and suppliers’ keys.')
  .command('rotate')
  .description('Seal everything with the first key of TRIPDESK_SECRET_KEYS, and say which keys can go.')
  .option('--json', 'print JSON for a program')
  .action(async (options: { json?: boolean }) => {
    await (await import('./keys-rotate.js')).keysRotate(options);
  });

program
  .command('backup')
  .description('Save one snapshot of the whole database to a new file.')
  .argument('<file>')
  .option('--json', 'print JSON for a program')
  .action(async (file: string, options: { json?: boolean }) => {
    await (await import('./backup.js')).backup(file, options);
  });

program
  .command('restore')
  .description('Load a backup into an empty database, embedded or PostgreSQL.')
  .argument('<file>')
  .option('--check', 'only check that the file is whole')
  .option('--without-keys', 'go on though the master key is lost')
  .option('--json', 'print JSON for a program')
  .action(async (file: string, options: object) => {
    await (await import('./restore.js')).restore(file, options);
  });

answering(program.command('plan'))
  .description('Plan a trip from a sentence in Chinese or English.')
  .argument('[text...]', 'the trip')
  .option('--inventory <folder>', 'take offers from this folder instead of the sandbox')
  .option('--policy <file>', 'a policy or a bare rate table (default: the example policy)')
  .option(...CURRENCY)
  .option('--grade <grade>', "the traveller's grade (default: the policy's)")
  .option('--base <city>', 'where trips start when the sentence does not say')
  .option(...NOW)
  .action(async (words: string[], options: object) => {
    await (await import('./plan.js')).plan(words, options);
  });

answering(program.command('understand'))
  .description('Show the intent, cities, mode and dates in a sentence.')
  .argument('[text...]', 'the sentence')
  .option(...NOW)
  .action(async (words: string[], options: object) => {
    await (await import('./understand.js')).understand(words, options);
  });

answering(program.command('policy').description('Ask the travel policy.').command('cap'))
  .description('Show the nightly hotel cap for a city, grade and date.')
  .argument('[city]')
  .argument('[grade]')
  .argument('[date]')
  .requiredOption('--policy <file>', 'a policy or a bare rate table')
  .option(...CURRENCY)
  .option('--city <city>')
  .option('--grade <grade>', "default: the policy's")
  .option('--date <date>', 'such as 2027-03-09 (default: today)')
  .action(async (_city: unknown, _grade: unknown, _date: unknown, options: object, command: Command) => {
    await (await import('./policy-cap.js')).policyCap(command.args, options);
  });

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`tripdesk: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
