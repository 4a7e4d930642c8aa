import 'reflect-metadata';
import type { INestApplication, NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import { answerMessage } from '#agents';
import { Models } from '#connections';
import { EventsGateway, ModelAccess, RunWorker } from '#conversations';
import { Clock, openLog, PlatformModule, Teardown, Workers, type Settings } from '#platform';
import type { ModelSettings } from '#runtime';
import { traced } from '#suppliers';
import { openSupplier } from '../sandbox/index.js';
import { AppModule, SCHEMA } from './app.module.js';
import { DemoCompany, type DemoSignIns } from './demo.js';
import { Desks } from './desks.js';
import { configureHttp } from './http.js';
import { checkPort, listen, stopListening } from './listening.js';

/** With the other steps of a shutdown, inside the ten seconds that container engines allow. */
const DRAIN_MS = 6000;

const NEST_OPTIONS: NestApplicationOptions = { logger: false, abortOnError: false, bodyParser: false };

export interface ServeOptions {
  /** Create the demo company on PostgreSQL too. */
  demo?: boolean;
  /** Both when absent. */
  role?: 'api' | 'worker';
}

export interface StartOptions extends ServeOptions {
  settings: Settings;
  /** They win over a model that an admin has connected. */
  model?: ModelSettings | null;
  /** False keeps a new demo company to its four accounts. */
  demoHistory?: boolean;
  clock?: Clock;
  answer?: typeof answerMessage;
  /** How long a shutdown waits for the runs under way. */
  drainMs?: number;
}

export interface RunningServer {
  url: string;
  app: INestApplication;
  demo: DemoSignIns | null;
  stop(): Promise<void>;
}

async function connectAgents(
  app: INestApplication,
  { model, answer = answerMessage }: StartOptions,
): Promise<void> {
  const models = app.get(Models);
  if (model) await models.override(model);
  app.get(ModelAccess).connect(() => models.current());
  const [clock, desks] = [app.get(Clock), app.get(Desks)];
  app.get(RunWorker).answerWith(async ({ caller, conversationId, receivedAt, ...attempt }) => {
    const zone = caller.person.baseCity?.zone;
    const desk = await desks.open(caller, conversationId);
    return traced(attempt.runId, () =>
      answer({
        ...attempt,
        playbooks: model?.playbooks,
        desk,
        // The message's arrival, so that a resumed run reads "tomorrow" as the first attempt did.
        now: clock.instant(zone, receivedAt),
        clock: () => clock.instant(zone),
      }),
    );
  });
}

async function start(options: StartOptions, teardown: Teardown): Promise<RunningServer> {
  const { settings, role, clock = new Clock(), drainMs = DRAIN_MS } = options;
  if (role && !settings.databaseUrl) {
    throw new Error('--role needs DATABASE_URL, because only one process can open the embedded database.');
  }
  await checkPort(settings);
  const log = openLog(settings);
  const { platform, databaseUrl } = await PlatformModule.open({
    settings,
    schema: SCHEMA,
    clock,
    log,
    teardown,
  });
  const supplier = await openSupplier({ inventory: settings.inventoryFolder, databaseUrl }, () =>
    clock.instant(),
  );
  teardown.add(() => supplier.close());
  for (const warning of supplier.warnings) log.warn(warning.en);
  const root = AppModule.on(platform, supplier);
  const app = await NestFactory.create<NestExpressApplication>(root, new ExpressAdapter(), NEST_OPTIONS);
  teardown.add(() => app.close());
  await connectAgents(app, options);
  await configureHttp(app, role !== 'worker');
  const demo = await app.get(DemoCompany).prepare(options.demo ?? false, options.demoHistory ?? true);

  const http = app.getHttpServer();
  teardown.add(() => stopListening(http));
  if (role !== 'worker') teardown.add(app.get(EventsGateway).attach(http));
  const url = await listen(http, settings);
  if (role !== 'api') {
    // Stopped first, so that people still see the end of the runs under way.
    teardown.add(() => app.get(Workers).stop(drainMs));
    await app.get(Workers).start();
  }
  return { url, app, demo, stop: () => teardown.run() };
}

/** A start that fails leaves nothing open. */
export async function startServer(options: StartOptions): Promise<RunningServer> {
  const teardown = new Teardown();
  try {
    return await start(options, teardown);
  } catch (error) {
    // The cause of the failed start says more than a failure to tidy up after it.
    await teardown.run().catch(() => undefined);
    throw error;
  }
}
