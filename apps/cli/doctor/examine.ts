import { unescape } from 'node:querystring';
import { AGENT_NAMES } from '#agents';
import { causeOf, Settings, type Environment } from '#platform';
import { readModelSettings } from '#runtime';
import { checkEmbedded, checkPostgres } from './database.js';
import { failed, fine, type Finding } from './finding.js';
import { checkModel, endpointsOf } from './models.js';
import { checkRedis } from './redis.js';
import { checkSupplier } from './supplier.js';

export interface Check extends Finding {
  name: 'settings' | 'model' | 'database' | 'redis' | 'supplier';
}
type Probe = [Check['name'], () => Finding | Promise<Finding>];

function modelProbes(environment: Environment): Probe[] {
  const settings = readModelSettings(environment, AGENT_NAMES);
  if (!settings) return [['model', () => fine('OPENAI_MODEL is not set, so the agents work by rules.')]];
  return endpointsOf(settings).map((named) => ['model', () => checkModel(settings, ...named)]);
}

function serviceProbes(environment: Environment): Probe[] {
  const { databaseUrl, dataFolder, redisUrl, inventoryFolder } = new Settings(environment);
  return [
    ['database', () => (databaseUrl ? checkPostgres(databaseUrl) : checkEmbedded(dataFolder))],
    [
      'redis',
      () =>
        redisUrl ? checkRedis(redisUrl) : fine('REDIS_URL is not set, so the queue is in the database.'),
    ],
    ['supplier', () => checkSupplier(inventoryFolder)],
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
export function examine(environment: Environment): Promise<Check[]> {
  const probes = [modelProbes, serviceProbes].flatMap((probesOf): Probe[] => {
    try {
      return probesOf(environment);
    } catch (error) {
      return [
        ['settings', () => failed(causeOf(error), 'Correct it, so that the checks that need it can run.')],
      ];
    }
  });
  const secrets = secretsIn(environment);
  const cleared = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text).replace(/[\s\p{Cc}]+/gu, ' ');
  return Promise.all(
    probes.map(async ([name, probe]) => {
      const { status, detail, fix } = await Promise.resolve()
        .then(probe)
        .catch((error: unknown) =>
          failed(`The check broke off (${causeOf(error)}).`, 'Mend that, and run it again.'),
        );
      return { name, status, detail: cleared(detail), fix: fix && cleared(fix) };
    }),
  );
}
