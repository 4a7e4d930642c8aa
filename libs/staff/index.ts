export { FirstAdmin } from './first-admin.js';
export { StaffModule } from './staff.module.js';
