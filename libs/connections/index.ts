export { Accounts, type Account } from './accounts.js';
export { Catalogue } from './catalogue.js';
export { ConnectionsModule } from './connections.module.js';
export { BUILT_IN_SUPPLIER, Suppliers } from './suppliers.js';
