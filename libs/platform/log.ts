import { destination, pino, stdSerializers, type Logger } from 'pino';
import type { Settings } from './settings.js';

export type Log = Logger;
/** The injection token of the `Log`. */
export const LOG = Symbol('log');

export function openLog(settings: Settings): Log {
  return pino(
    {
      level: settings.logLevel,
      serializers: { err: stdSerializers.err },
      // A failed query carries its values: people's messages and password hashes. A broken connection carries
      // its whole client, with the key that cancels its queries.
      redact: { paths: ['err.parameters', 'err.client'], remove: true },
    },
    destination({ fd: 2, sync: true }),
  );
}

/** An error's cause in one line. Node reports a refused connection to `localhost` with no message of its own. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' ');
}
