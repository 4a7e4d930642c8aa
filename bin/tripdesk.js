#!/usr/bin/env node
import { prepare } from './prepare.js';

prepare(process.argv[2] === 'serve' ? ['server', 'portal'] : ['server']);
await import('../dist/apps/cli/main.js');
