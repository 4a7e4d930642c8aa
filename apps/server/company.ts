import { readFile } from 'node:fs/promises';
import type { Clock, Log, Settings, Teardown } from '#platform';
import { readPolicy, type Policy } from '#policy';
import { shippedPath } from '#shipped';
import type { Supplier } from '#suppliers';
import { openSupplier } from '../sandbox/index.js';

const POLICY_FILE = 'china.yaml';

/** What everyone in the company plans with. */
export interface Company {
  policy: Policy;
  supplier: Supplier;
}
/** The injection token of the `Company`. */
export const COMPANY = Symbol('company');

export async function openCompany(
  settings: Settings,
  clock: Clock,
  log: Log,
  teardown: Teardown,
): Promise<Company> {
  const bytes = await readFile(shippedPath('policies', POLICY_FILE));
  const { policy } = await readPolicy({ name: POLICY_FILE, bytes }, {});
  const supplier = await openSupplier({ inventory: settings.inventoryFolder }, () => clock.instant());
  teardown.add(() => supplier.close());
  for (const warning of supplier.warnings) log.warn(warning.en);
  return { policy, supplier };
}
