export type { TaskRecord } from './task.entity.js';
export { TravelDesk, type NewTask } from './travel-desk.js';
export { TravelDeskModule } from './travel-desk.module.js';
