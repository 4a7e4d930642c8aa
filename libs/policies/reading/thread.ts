import { parentPort, workerData } from 'node:worker_threads';
import { outcomeOf, type Job } from './readers.js';

parentPort?.postMessage(await outcomeOf(workerData as Job));
