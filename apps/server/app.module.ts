import { Module, type DynamicModule } from '@nestjs/common';
import { AftersalesModule } from '#aftersales';
import { ApprovalsModule } from '#approvals';
import { AuditModule } from '#audit';
import { BookingsModule } from '#bookings';
import { ConfirmationsModule } from '#confirmations';
import { BUILT_IN_SUPPLIER, ConnectionsModule } from '#connections';
import { ConversationsModule } from '#conversations';
import { DeliveriesModule } from '#deliveries';
import { DisruptionsModule } from '#disruptions';
import { GroupBotsModule } from '#group-bots';
import { NotificationsModule } from '#notifications';
import { OfficeModule } from '#office';
import { PaymentsModule } from '#payments';
import { PeopleModule } from '#people';
import { PersonalDataModule } from '#personal-data';
import type { Schema } from '#platform';
import { PreferencesModule } from '#preferences';
import { PoliciesModule } from '#policies';
import { PurchasesModule } from '#purchases';
import { ReportsModule } from '#reports';
import { RetentionModule } from '#retention';
import type { Supplier } from '#suppliers';
import { StaffModule } from '#staff';
import { SignOnModule } from '#sign-on';
import { TravelDeskModule } from '#travel-desk';
import { TravellersModule } from '#travellers';
import { TripsModule } from '#trips';
import { migrations } from '../../migrations/index.js';
import { AuditTrailModule } from './audit-trail/audit-trail.module.js';
import { BackTestController } from './back-test.controller.js';
import { CitiesController } from './cities.controller.js';
import { HubsController } from './hubs.controller.js';
import { Colleagues } from './colleagues.js';
import { DemoHistory } from './demo-history/demo-history.js';
import { DemoInbox } from './demo-history/demo-inbox.js';
import { DemoCompany } from './demo.js';
import { Desks } from './desks.js';
import { DestinationDesks } from './destination-desks.js';
import { DestinationsController } from './destinations.controller.js';
import { InstallController } from './install.controller.js';
import { McpModule } from './mcp/mcp.module.js';
import { MonitoringController } from './monitoring.controller.js';
import { PlanningController } from './planning.controller.js';
import { PlacesController } from './places.controller.js';
import { PreferenceDesk } from './preference-desk.js';
import { SettlementModule } from './settlement/settlement.module.js';
import { SetupModule } from './setup/setup.module.js';
import { SuggestionsController } from './suggestions.controller.js';
import { MyTripsModule } from './my-trips/my-trips.module.js';

// prettier-ignore
const MODULES = [
  AuditModule,
  PeopleModule,
  ConnectionsModule,
  PoliciesModule,
  ConversationsModule,
  TripsModule, PreferencesModule,
  ApprovalsModule,
  BookingsModule,
  MyTripsModule,
  TravellersModule,
  TravelDeskModule,
  ConfirmationsModule,
  PurchasesModule,
  PaymentsModule,
  SettlementModule,
  AftersalesModule,
  SignOnModule,
  McpModule,
  StaffModule,
  AuditTrailModule,
  ReportsModule,
  SetupModule,
  DisruptionsModule,
  DeliveriesModule,
  NotificationsModule,
  GroupBotsModule,
  OfficeModule,
  RetentionModule,
  PersonalDataModule,
];

export const SCHEMA: Schema = {
  entities: MODULES.flatMap<Schema['entities'][number]>(({ entities }) => entities),
  migrations,
};

@Module({
  imports: MODULES,
  controllers: [
    BackTestController,
    CitiesController,
    HubsController,
    DestinationsController,
    PlanningController,
    InstallController,
    MonitoringController,
    PlacesController,
    SuggestionsController,
  ],
  providers: [Colleagues, DemoCompany, DemoHistory, DemoInbox, Desks, DestinationDesks, PreferenceDesk],
})
export class AppModule {
  static on(platform: DynamicModule, supplier: Supplier): DynamicModule {
    const providers = [{ provide: BUILT_IN_SUPPLIER, useValue: supplier }];
    return { module: AppModule, global: true, imports: [platform], providers, exports: providers };
  }
}
