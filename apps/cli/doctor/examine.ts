import { unescape } from 'node:querystring';
import { AGENT_NAMES } from '#agents';
import { causeOf, Secrets, Settings, type Environment } from '#platform';
import { readModelSettings } from '#runtime';
import {
  checkConnection,
  isModel,
  isSupplier,
  readConnections,
  type StoredConnection,
} from './connections.js';
import { checkEmbedded, checkPostgres, type Query } from './database.js';
import { failed, fine, type Finding } from './finding.js';
import { checkModel, endpointsOf } from './models.js';
import { checkRedis } from './redis.js';
import { checkSupplier } from './supplier.js';

export interface Check extends Finding {
  name: 'settings' | 'model' | 'database' | 'redis' | 'supplier' | 'service';
}
type Probe = [Check['name'], () => Finding | Promise<Finding | Finding[]>];

/** The database is opened once, for its own check and for what admins have connected. */
type Stored = () => Promise<{ finding: Finding; connections: StoredConnection[] }>;

async function readStored(environment: Environment): ReturnType<Stored> {
  const { databaseUrl, dataFolder } = new Settings(environment);
  const connections: StoredConnection[] = [];
  const read = async (query: Query): Promise<number> => connections.push(...(await readConnections(query)));
  const finding = await (databaseUrl ? checkPostgres(databaseUrl, read) : checkEmbedded(dataFolder, read));
  return { finding, connections };
}

function connectionsIn(stored: Stored): Promise<StoredConnection[]> {
  return stored().then(
    ({ connections }) => connections,
    () => [],
  );
}

function modelProbes(environment: Environment, stored: Stored): Probe[] {
  const settings = readModelSettings(environment, AGENT_NAMES);
  if (settings) return endpointsOf(settings).map((named) => ['model', () => checkModel(settings, ...named)]);
  const unset = async (): Promise<Finding> => {
    const connected = (await connectionsIn(stored)).some(isModel);
    return fine(
      `OPENAI_MODEL is not set, so the agents ${connected ? 'use the connected model' : 'work by rules'}.`,
    );
  };
  return [['model', unset]];
}

function serviceProbes(environment: Environment, stored: Stored): Probe[] {
  const settings = new Settings(environment);
  const { redisUrl, inventoryFolder, realMoney } = settings;
  const supplier = async (): Promise<Finding> =>
    !inventoryFolder && (await connectionsIn(stored)).some(isSupplier)
      ? fine('A supplier is connected, so the sandbox is not used.')
      : checkSupplier(inventoryFolder);
  const connections = async (): Promise<Finding[]> => {
    const install = {
      secrets: await Secrets.read(settings),
      realMoney,
      modelInSettings: Boolean(environment.OPENAI_MODEL?.trim()),
    };
    return (await connectionsIn(stored)).map((connection) => checkConnection(connection, install));
  };
  return [
    ['database', async () => (await stored()).finding],
    [
      'redis',
      () =>
        redisUrl ? checkRedis(redisUrl) : fine('REDIS_URL is not set, so the queue is in the database.'),
    ],
    ['supplier', supplier],
    ['service', connections],
  ];
}

/** Servers quote what they refuse, so every line is cleared of the settings' keys and passwords. */
function secretsIn(environment: Environment): string[] {
  return Object.entries(environment)
    .filter(([name]) => /^(OPENAI|TRIPDESK|DATABASE|REDIS)_/.test(name))
    .flatMap(([name, value = '']) => {
      if (/(KEY|PASSWORD|SECRET)$/.test(name)) return [value.trim()];
      if (!URL.canParse(value)) return [];
      const { password, searchParams } = new URL(value);
      return [password, unescape(password), searchParams.get('password') ?? ''];
    })
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
}

/** Makes every check that the settings allow, side by side. None of them changes anything. */
export async function examine(environment: Environment): Promise<Check[]> {
  let reading: ReturnType<Stored> | undefined;
  const stored: Stored = () => (reading ??= readStored(environment));
  const probes = [modelProbes, serviceProbes].flatMap((probesOf): Probe[] => {
    try {
      return probesOf(environment, stored);
    } catch (error) {
      return [
        ['settings', () => failed(causeOf(error), 'Correct it, so that the checks that need it can run.')],
      ];
    }
  });
  const secrets = secretsIn(environment);
  const cleared = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text).replace(/[\s\p{Cc}]+/gu, ' ');
  const checks = await Promise.all(
    probes.map(async ([name, probe]) => {
      const found = await Promise.resolve()
        .then(probe)
        .catch((error: unknown) =>
          failed(`The check broke off (${causeOf(error)}).`, 'Mend that, and run it again.'),
        );
      return [found].flat().map(({ status, detail, fix }) => ({
        name,
        status,
        detail: cleared(detail),
        fix: fix && cleared(fix),
      }));
    }),
  );
  return checks.flat();
}
