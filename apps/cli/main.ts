import { Command } from 'commander';

await new Command('tripdesk').description('Plan business trips that fit company policy.').parseAsync();
