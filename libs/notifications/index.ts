export { Notifications, type NewNotification } from './notifications.js';
export { NotificationsModule } from './notifications.module.js';
