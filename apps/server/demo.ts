import { randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { In } from 'typeorm';
import { SampleBookings } from '#bookings';
import { cityById } from '#gazetteer';
import { CostCentres, hashPassword, People, Person, type NewPerson } from '#people';
import { Clock, Database, Settings } from '#platform';
import { addDays, dateOf, type City } from '#travel';
import { Documents } from '#travellers';
import { TravelRequests } from '#trips';
import { DemoHistory } from './demo-history/demo-history.js';

const PASSWORD_FILE = 'demo-password';
const ORDER = ['employee', 'colleague', 'approver', 'admin'];

export interface DemoSignIns {
  emails: string[];
  /** Null when it was chosen by `TRIPDESK_DEMO_PASSWORD`, now or at an earlier start. */
  generatedPassword: string | null;
}

function city(id: string): City {
  const found = cityById(id);
  if (!found) throw new Error(`The gazetteer has no city ${id}`);
  return found;
}

/** A small sample company, so that a first start has someone to sign in as. */
@Injectable()
export class DemoCompany {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly costCentres: CostCentres,
    private readonly requests: TravelRequests,
    private readonly bookings: SampleBookings,
    private readonly documents: Documents,
    private readonly history: DemoHistory,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The sample accounts' addresses, in the order to try them. */
  async emails(): Promise<string[]> {
    const emails = (await this.people.samples()).map(({ email }) => email);
    return ORDER.flatMap((login) => emails.filter((email) => email.startsWith(`${login}@`)));
  }

  /** Creates it when asked to, or on the embedded database's first start. Null when there is none. */
  async prepare(asked: boolean, withHistory: boolean): Promise<DemoSignIns | null> {
    const { demoPassword, databaseUrl } = this.settings;
    const emails = await this.database.transaction(async () => {
      await this.database.lock('demo');
      if ((await this.emails()).length > 0) {
        if (demoPassword) await this.people.setSamplePassword(await hashPassword(demoPassword));
      } else if (
        asked ? await this.addressesAreFree() : !databaseUrl && !(await this.people.anyoneExists())
      ) {
        await this.create(await hashPassword(demoPassword ?? (await this.generatePassword())), withHistory);
      }
      return this.emails();
    });
    const [first] = emails;
    return first ? { emails, generatedPassword: demoPassword ? null : await this.keptPassword(first) } : null;
  }

  /** They are not once the samples have been deactivated, which must then stay so. */
  private async addressesAreFree(): Promise<boolean> {
    return !(await this.database.manager.existsBy(Person, {
      email: In(ORDER.map((login) => `${login}@example.com`)),
    }));
  }

  /** Kept in the data folder, so that every start can print it. */
  private async generatePassword(): Promise<string> {
    const password = randomBytes(8).toString('hex');
    await mkdir(this.settings.dataFolder, { recursive: true, mode: 0o700 });
    await writeFile(join(this.settings.dataFolder, PASSWORD_FILE), password, { mode: 0o600 });
    return password;
  }

  private async keptPassword(email: string): Promise<string | null> {
    const kept = await readFile(join(this.settings.dataFolder, PASSWORD_FILE), 'utf8').catch(() => null);
    return kept && (await this.people.identify(email, kept)) ? kept : null;
  }

  private async create(passwordHash: string, withHistory: boolean): Promise<void> {
    const baseCity = city('cn-beijing');
    const sales = { department: '销售部 Sales', costCentre: 'CC-100' };
    const add = (login: string, name: string, details: Partial<NewPerson>): Promise<{ id: string }> =>
      this.people.add({
        email: `${login}@example.com`,
        name,
        passwordHash,
        roles: ['employee'],
        grade: 'staff',
        baseCity,
        managerId: null,
        sample: true,
        ...sales,
        ...details,
      });

    const admin = await add('admin', '示例管理员 Sample Admin', {
      roles: ['employee', 'approver', 'finance', 'admin'],
      grade: 'executive',
      department: '行政部 Administration',
      costCentre: 'CC-900',
    });
    const approver = await add('approver', '示例经理 Sample Manager', {
      roles: ['employee', 'approver'],
      grade: 'manager',
      managerId: admin.id,
    });
    const employee = await add('employee', '示例员工 Sample Employee', { managerId: approver.id });
    const colleague = await add('colleague', '示例同事 Sample Colleague', { managerId: approver.id });
    await this.documents.addSample(colleague.id);
    await this.costCentres.set('CC-100', { name: sales.department, ownerEmail: 'approver@example.com' });
    await this.costCentres.set('CC-900', { name: '行政部 Administration', ownerEmail: 'admin@example.com' });
    await this.bookings.add(employee.id, 'employee');
    await this.bookings.add(approver.id, 'manager');

    const today = dateOf(this.clock.instant(baseCity.zone));
    const nextTuesday = addDays(today, 9 - DateTime.fromISO(today).weekday);
    await this.requests.addApproved(employee.id, {
      origin: baseCity,
      destinations: [city('cn-shanghai')],
      startDate: nextTuesday,
      endDate: addDays(nextTuesday, 2),
      travellers: 1,
      purpose: '示例：拜访客户 Sample: customer visit',
    });
    if (withHistory) await this.history.add({ approver: approver.id, admin: admin.id }, passwordHash);
  }
}
