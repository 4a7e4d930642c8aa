export { quotedBy } from './answers.js';
export { InventoryError } from './inventory/faults.js';
export { openInventory } from './inventory/inventory.js';
export { connectSandbox, SANDBOX } from './sandbox/client.js';
export { stayRefusal } from './stay-limit.js';
export type { Supplier } from './supplier.js';
