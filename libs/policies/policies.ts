import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LessThan, LessThanOrEqual } from 'typeorm';
import { zonesOf } from '#gazetteer';
import { Clock, Database, Problem } from '#platform';
import { policySchema, type Policy } from '#policy';
import { dateOf, type LocalDate } from '#travel';
import { readExample } from './examples.js';
import { VersionRecord } from './policy.entity.js';

const VERSIONS_KEPT_READ = 8;
/** Where each day begins. */
const FIRST_ZONE = 'Pacific/Kiritimati';

/** The published versions. Everyone may read them, and they share what they get: never change it. */
@Injectable()
export class Policies implements OnModuleInit {
  /** A version never changes, so no process holds a stale one. Which is in force is asked every time. */
  private readonly read = new LRUCache<number, Policy>({ max: VERSIONS_KEPT_READ });

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** An install starts with the Chinese sample. */
  async onModuleInit(): Promise<void> {
    if (await this.database.manager.exists(VersionRecord)) return;
    const document = await readExample('china');
    await this.database.manager
      .createQueryBuilder()
      .insert()
      .into(VersionRecord)
      .values({
        version: document.version,
        effective: document.effective ?? this.today(document),
        document,
        note: '',
        publishedAt: this.clock.now(),
      })
      .orIgnore()
      .execute();
  }

  /** In the policy's home country: by the server's clock if that keeps one of its times, or else by its main city's. */
  today({ country }: Pick<Policy, 'country'>): LocalDate {
    const now = this.clock.now();
    const server = this.clock.instant('system', now);
    const home = (country ? zonesOf(country) : []).map((zone) => this.clock.instant(zone, now));
    return dateOf(home.includes(server) ? server : (home[0] ?? server));
  }

  /** The highest version whose effective date has come. */
  async current(): Promise<Policy> {
    const effective = LessThanOrEqual(dateOf(this.clock.instant(FIRST_ZONE)));
    for (let lower = {}; ;) {
      const version =
        (await this.database.manager.maximum(VersionRecord, 'version', { effective, ...lower })) ?? 1;
      const policy = await this.version(version);
      if (version === 1 || !policy.effective || policy.effective <= this.today(policy)) return policy;
      lower = { version: LessThan(version) };
    }
  }

  /** The highest version, which may be waiting for its date. */
  async latest(): Promise<Policy> {
    return this.version((await this.database.manager.maximum(VersionRecord, 'version')) ?? 1);
  }

  async version(version: number): Promise<Policy> {
    const known = this.read.get(version);
    if (known) return known;
    const record = await this.database.manager.findOne(VersionRecord, {
      select: { version: true, document: true },
      where: { version },
    });
    if (!record) throw Problem.notFound({ zh: '政策版本', en: 'policy version' });
    const policy = policySchema.parse(record.document);
    this.read.set(version, policy);
    return policy;
  }
}
