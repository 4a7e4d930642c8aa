export { BookingDesks } from './booking-desks.js';
export { Referrals } from './ordering/referrals.js';
export { SUPPLIER, SupplierOrders } from './ordering/supplier-orders.js';
export { amount, cancelledText } from './ordering/wording.js';
export type { PurchaseRecord } from './purchase.entity.js';
export { Purchases } from './purchases.js';
export { PurchasesModule } from './purchases.module.js';
export { listed, sentences } from './quoting/obstacle.js';
export { bookedItemOf, orderItemOf } from './quoting/quote.js';
