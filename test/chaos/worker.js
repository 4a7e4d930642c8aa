// `tripdesk serve --role worker`, with two differences. It starts up fully but takes work only when told, so that
// a spare can replace a killed worker at once. And it reports on descriptor 3 what it has in hand.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { startServer } from '../../dist/apps/server/start.js';
import { BUILT_IN_SUPPLIER } from '../../dist/libs/connections/index.js';
import { Settings, Workers } from '../../dist/libs/platform/index.js';

/** Written synchronously, so that it is true up to the moment of a SIGKILL. */
const report = (line) => writeSync(3, `${line}\n`);

function reported(activity, work) {
  return async (...args) => {
    report(`+${activity}`);
    try {
      return await work(...args);
    } finally {
      report(`-${activity}`);
    }
  };
}

const { handle, start } = Workers.prototype;
Workers.prototype.handle = function (kind, handler) {
  handle.call(
    this,
    kind,
    Object.create(handler, { run: { value: reported(kind.name, handler.run.bind(handler)) } }),
  );
};
Workers.prototype.start = async () => undefined;

process.on('disconnect', () => process.exit());
const { app } = await startServer({ settings: new Settings(process.env), role: 'worker' });

const { ordering } = app.get(BUILT_IN_SUPPLIER);
const { order, cancel } = ordering;
const sabotaged = (request, signal) => order({ ...request, key: `${request.key}:${randomUUID()}` }, signal);
ordering.order = reported('supplier', process.argv.includes('--sabotage') ? sabotaged : order);
ordering.cancel = reported('supplier', cancel);

report('=ready');
await once(process, 'message');
await start.call(app.get(Workers));
report('=working');
