import { KNOWN_SERVICES, MAIN_MODEL, FALLBACK_MODEL, offlineSupplier } from '#connections';
import type { ConnectionTest } from '#contracts';
import type { Secrets } from '#platform';
import type { Query } from './database.js';
import { failed, fine, shownAddress, type Finding } from './finding.js';

export interface StoredConnection {
  service: string;
  name: string | null;
  address: string;
  options: object;
  sealed: string | null;
  test: ConnectionTest | null;
}

/** Those that are switched on. */
export async function readConnections(query: Query): Promise<StoredConnection[]> {
  const [table] = await query<{ made: boolean }>(`SELECT to_regclass('connections') IS NOT NULL AS made`);
  if (!table?.made) return [];
  return query(
    'SELECT service, name, address, options, sealed, test FROM connections WHERE enabled ORDER BY service, name',
  );
}

export function isModel({ service }: StoredConnection): boolean {
  return service === MAIN_MODEL.name;
}

export function isSupplier(connection: StoredConnection): boolean {
  const service = KNOWN_SERVICES.find(({ name }) => name === connection.service);
  return service !== undefined && offlineSupplier(service, connection) !== null;
}

/** From what is stored. It makes no call, since one would use up quota and so change something. */
export function checkConnection(
  connection: StoredConnection,
  {
    secrets,
    realMoney,
    modelInSettings,
  }: { secrets: Secrets | null; realMoney: boolean; modelInSettings: boolean },
): Finding {
  const { sealed, test, address } = connection;
  const service = KNOWN_SERVICES.find(({ name }) => name === connection.service);
  const name = `${connection.name ?? service?.title.en ?? connection.service} at ${shownAddress(address)}`;
  const warning = (detail: string, fix: string): Finding => ({
    status: 'warning',
    detail: `${name} ${detail}`,
    fix,
  });
  if (!service) return warning('is unknown to this release.', 'Upgrade TripDesk.');
  if (modelInSettings && (service === MAIN_MODEL || service === FALLBACK_MODEL))
    return warning('is not used, because OPENAI_MODEL is set.', 'Unset that, or switch the connection off.');
  if (sealed && !secrets?.canOpen(sealed)) {
    return failed(
      `${name} has a key that no master key here opens.`,
      'Restore TRIPDESK_SECRET_KEYS, or enter the key again under Connections.',
    );
  }
  if (!sealed && service.key === 'company')
    return failed(`${name} has no key.`, 'Enter it under Connections.');
  if (test?.passed === false)
    return failed(
      `${name} failed its last test, at ${test.at}: ${test.text.en}`,
      'Mend that, and press Test under Connections.',
    );
  if (!realMoney && offlineSupplier(service, connection)?.ordering) {
    return warning(
      'takes no real orders on the embedded database, so the travel desk buys its offers.',
      'Set DATABASE_URL, or TRIPDESK_EMBEDDED_ORDERS=true.',
    );
  }
  if (!sealed && service.key === 'personal')
    return fine(`${name} serves only those who have entered their own key.`);
  return test
    ? fine(`${name} passed its last test, at ${test.at}.`)
    : warning('has not been tested.', 'Press Test under Connections.');
}
