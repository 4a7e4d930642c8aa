import type { Clock, Log, Teardown } from '#platform';
import type { Supplier } from '#suppliers';
import { openSupplier } from '../sandbox/index.js';

/** What everyone in the company plans with. */
export interface Company {
  supplier: Supplier;
}
/** The injection token of the `Company`. */
export const COMPANY = Symbol('company');

export async function openCompany(
  sources: { inventory?: string; databaseUrl: string },
  clock: Clock,
  log: Log,
  teardown: Teardown,
): Promise<Company> {
  const supplier = await openSupplier(sources, () => clock.instant());
  teardown.add(() => supplier.close());
  for (const warning of supplier.warnings) log.warn(warning.en);
  return { supplier };
}
