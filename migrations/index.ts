import { Platform1798156800001 } from './1798156800001-platform.js';
import { People1798156800002 } from './1798156800002-people.js';
import { Conversations1798156800003 } from './1798156800003-conversations.js';
import { Trips1798156800004 } from './1798156800004-trips.js';
import { Preferences1798156800005 } from './1798156800005-preferences.js';
import { Approvals1798156800006 } from './1798156800006-approvals.js';
import { Policies1798156800007 } from './1798156800007-policies.js';
import { Bookings1798156800008 } from './1798156800008-bookings.js';
import { Purchases1798156800009 } from './1798156800009-purchases.js';
import { Payments1798156800010 } from './1798156800010-payments.js';
import { Aftersales1798156800011 } from './1798156800011-aftersales.js';
import { Connections1798156800012 } from './1798156800012-connections.js';
import { Audit1798156800013 } from './1798156800013-audit.js';
import { Staff1798156800014 } from './1798156800014-staff.js';
import { Access1798156800015 } from './1798156800015-access.js';
import { Notifications1798156800016 } from './1798156800016-notifications.js';
import { Disruptions1798156800018 } from './1798156800018-disruptions.js';
import { Reports1798156800020 } from './1798156800020-reports.js';
import { Erasure1798156800021 } from './1798156800021-erasure.js';
import { Office1798156800022 } from './1798156800022-office.js';
import { InboxIndex1798156800023 } from './1798156800023-inbox-index.js';
import { AppendStep1798156800024 } from './1798156800024-append-step.js';
import { ElsewhereIndex1798156800030 } from './1798156800030-elsewhere-index.js';
import { AmendedRequests1798156800035 } from './1798156800035-amended-requests.js';
import { DeliveryCauses1798156800036 } from './1798156800036-delivery-causes.js';
import { NightsAwaitTicket1798156800037 } from './1798156800037-nights-await-ticket.js';

/** Applied in the order of the time in their names. A released one never changes: add another. */
export const migrations = [
  Platform1798156800001,
  People1798156800002,
  Conversations1798156800003,
  Trips1798156800004,
  Preferences1798156800005,
  Approvals1798156800006,
  Policies1798156800007,
  Bookings1798156800008,
  Purchases1798156800009,
  Payments1798156800010,
  Aftersales1798156800011,
  Connections1798156800012,
  Audit1798156800013,
  Staff1798156800014,
  Access1798156800015,
  Notifications1798156800016,
  Disruptions1798156800018,
  Reports1798156800020,
  Erasure1798156800021,
  Office1798156800022,
  InboxIndex1798156800023,
  AppendStep1798156800024,
  ElsewhereIndex1798156800030,
  AmendedRequests1798156800035,
  DeliveryCauses1798156800036,
  NightsAwaitTicket1798156800037,
];
