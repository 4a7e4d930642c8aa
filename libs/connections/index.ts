export { Accounts, type Account } from './accounts.js';
export { KNOWN_SERVICES } from './catalogue.js';
export { ConnectionsModule } from './connections.module.js';
export { Models } from './models/models.js';
export { FALLBACK_MODEL, MAIN_MODEL } from './models/providers.js';
export { BUILT_IN_SUPPLIER, offlineSupplier, Suppliers } from './suppliers.js';
