export { ApprovalRecord } from './approval.entity.js';
export { ApprovalsModule } from './approvals.module.js';
export { Clearances, type Clearance } from './clearances.js';
export { Drafts } from './drafts.js';
export { Filing } from './filing.js';
export { RequestDetails } from './request-details.js';
export { Rerouting } from './rerouting.js';
export { Spending } from './spending.js';
