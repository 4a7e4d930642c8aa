export type { Courier, Outcome, Parcel } from './courier.js';
export { Deliveries } from './deliveries.js';
export { DeliveriesModule } from './deliveries.module.js';
export { Dispatcher } from './dispatcher.js';
export { Mail, type NewMail } from './mail/mail.js';
export { postJson, readAddress } from './post.js';
export { trialOf } from './trial.js';
