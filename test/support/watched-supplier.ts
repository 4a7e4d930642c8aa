import { openInventory, type Supplier } from '#suppliers';
import type { Query } from '#travel';
import { NOW } from './conversation.js';
import { INVENTORY } from './inventory.js';

/** An inventory that notes what it is asked. */
export async function watchedSupplier(clock = () => NOW, folder = INVENTORY) {
  const inventory = await openInventory(folder, clock);
  const asked: Query[] = [];
  const supplier: Supplier = {
    ...{ name: inventory.name, sandbox: false, close: async () => {} },
    locate: (city, name) => inventory.locate(city, name),
    search: (query) => (asked.push(query), inventory.search(query)),
  };
  return { supplier, asked };
}
