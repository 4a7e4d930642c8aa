import { cityById } from '#gazetteer';
import { causeOf, Clock } from '#platform';
import { InventoryError } from '#suppliers';
import { addDays, dateOf } from '#travel';
import { openSupplier } from '../../sandbox/index.js';
import { ANSWER_LIMIT_MS, failed, fine, type Finding } from './finding.js';

/** Opens the supplier as the server does, and makes one search. */
export async function checkSupplier(inventory: string | undefined): Promise<Finding> {
  const clock = new Clock();
  const [from, to] = [cityById('cn-beijing'), cityById('cn-shanghai')];
  if (!from || !to) throw new Error('The gazetteer lacks Beijing or Shanghai');
  const supplier = await openSupplier({ inventory }, () => clock.instant()).catch((error: unknown) => {
    if (error instanceof InventoryError) return error;
    throw error;
  });
  if (supplier instanceof InventoryError)
    return failed(causeOf(supplier), 'Mend that, or correct TRIPDESK_INVENTORY.');

  const date = addDays(dateOf(clock.instant(from.zone)), 7);
  const { status, offers, notice } = await supplier
    .search({ kind: 'transport', from, to, date, mode: null }, AbortSignal.timeout(ANSWER_LIMIT_MS))
    .finally(() => supplier.close());
  const name = inventory ? `The inventory in ${inventory}` : 'The sandbox, whose offers are invented,';
  if (status === 'failed') {
    return failed(`${name} failed a search. ${notice?.en ?? ''}`, 'Mend that, or check TRIPDESK_INVENTORY.');
  }
  const detail = `${name} has ${offers.length} offers from Beijing to Shanghai on ${date}.`;
  const [first, ...others] = supplier.warnings;
  if (!first) return fine(detail);
  const fix = `Mend this${others.length > 0 ? `, and ${others.length} more` : ''}: ${first.en}`;
  return { status: 'warning', detail, fix };
}
