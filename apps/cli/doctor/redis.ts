import { Redis } from 'ioredis';
import { causeOf } from '#platform';
import { ANSWER_LIMIT_MS, failed, fine, shownAddress, type Finding } from './finding.js';

/** What BullMQ needs. */
const OLDEST_VERSION = 5;

export async function checkRedis(url: string): Promise<Finding> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: ANSWER_LIMIT_MS,
    commandTimeout: ANSWER_LIMIT_MS,
  });
  // The promises say only that the connection closed.
  let firstError: unknown;
  redis.on('error', (error) => (firstError ??= error));
  try {
    await redis.connect();
    const info = await redis.info();
    const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? '0';
    const about = `${shownAddress(url)} is Redis ${version}`;
    if (Number.parseInt(version, 10) < OLDEST_VERSION) {
      return failed(`${about}.`, `Upgrade it to ${OLDEST_VERSION} or later.`);
    }
    return /^role:slave/m.test(info)
      ? failed(`${about}, but a replica.`, 'Point REDIS_URL at the primary.')
      : fine(`${about}.`);
  } catch (error) {
    const cause = causeOf(firstError ?? error);
    const fix = /NOAUTH|WRONGPASS/.test(cause)
      ? 'Correct the password in REDIS_URL.'
      : 'Start Redis, or correct the address in REDIS_URL.';
    return failed(`${shownAddress(url)} cannot be used (${cause}).`, fix);
  } finally {
    redis.disconnect();
  }
}
