import { Injectable } from '@nestjs/common';
import { AuditLog } from '#audit';
import type { DraftReview, PolicyChanges, PolicyVersion, PublishDraft } from '#contracts';
import { Person, type Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { diffPolicies, findGrade, type Policy } from '#policy';
import { inBoth, type Words } from '#travel';
import { Drafts } from './drafts.js';
import { Policies } from './policies.js';
import { VersionRecord } from './policy.entity.js';

const CHANGES_LISTED = 500;

/** The effective date is shown apart. */
function changesBetween(before: Policy, after: Policy): PolicyChanges {
  const changes = diffPolicies(before, { ...after, effective: before.effective });
  return { items: changes.slice(0, CHANGES_LISTED), total: changes.length };
}

/** Turns the draft into a version, and tells the versions' history. */
@Injectable()
export class Publishing {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly drafts: Drafts,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** Newest first. */
  async versions(): Promise<PolicyVersion[]> {
    const { version: inForce } = await this.policies.current();
    const rows = await this.database.query<
      Omit<PolicyVersion, 'status' | 'publishedAt'> & { publishedAt: Date }
    >(
      `SELECT version, to_char(effective, 'YYYY-MM-DD') AS effective, note, name AS publisher,
              published_at AS "publishedAt"
       FROM policy_versions LEFT JOIN people ON id = publisher_id ORDER BY version DESC`,
    );
    return rows.map((row) => {
      const overtaken = rows.some((later) => later.version > row.version && later.effective <= row.effective);
      const waiting = row.version > inForce && !overtaken;
      const status = row.version === inForce ? 'in_force' : waiting ? 'scheduled' : 'superseded';
      return { ...row, status, publishedAt: row.publishedAt.toISOString() };
    });
  }

  /** From the version before it. */
  async changesIn(version: number): Promise<PolicyChanges> {
    const after = await this.policies.version(version);
    return changesBetween(version > 1 ? await this.policies.version(version - 1) : after, after);
  }

  async review(caller: Caller): Promise<DraftReview> {
    const { revision, document } = await this.drafts.read(caller);
    const current = await this.policies.current();
    return {
      revision,
      version: document.version,
      against: current.version,
      changes: changesBetween(current, document),
      obstacle: await this.droppedGrades(document),
      today: this.policies.today(document),
      scheduled: (await this.versions()).filter(({ status }) => status === 'scheduled'),
    };
  }

  async publish(caller: Caller, { revision, note, effective: asked }: PublishDraft): Promise<number> {
    return this.database.transaction(async () => {
      const { saved, document } = await this.drafts.read(caller, revision);
      const today = this.policies.today(document);
      const effective = asked ?? today;
      if (effective < today) {
        throw new Problem(422, 'effective_in_past', {
          zh: `生效日期不能早于今天（${today}）。`,
          en: `The effective date cannot be before today, ${today}.`,
        });
      }
      if (!saved) {
        throw new Problem(409, 'no_draft', { zh: '没有可发布的草稿。', en: 'There is no draft to publish.' });
      }
      const dropped = await this.droppedGrades(document);
      if (dropped) throw new Problem(422, 'grade_in_use', dropped);
      // Before the insert: this is where the second of two publishers is refused.
      await this.drafts.write(caller, revision, null);
      await this.database.manager.insert(VersionRecord, {
        version: document.version,
        effective,
        document: { ...document, effective },
        note,
        publisherId: caller.person.id,
        publishedAt: this.clock.now(),
      });
      const { version } = document;
      await this.audit.record({
        ...{ by: caller, area: 'policy', action: 'policy.published' },
        subject: { type: 'Policy', id: String(version) },
        summary: {
          zh: `发布了差旅政策第 ${version} 版，${effective} 起生效`,
          en: `Published version ${version} of the policy, effective ${effective}`,
        },
        details: { version, effective },
      });
      return version;
    });
  }

  /** Nobody could plan with a grade that the policy lacks. */
  private async droppedGrades({ grades }: Policy): Promise<Words | null> {
    // A policy with one grade treats everyone alike.
    if (grades.length === 1) return null;
    const held = await this.database.manager
      .createQueryBuilder(Person, 'person')
      .select(['person.grade AS grade', 'count(*)::int AS holders'])
      .where("person.active AND trim(person.grade) <> ''")
      .groupBy('person.grade')
      .orderBy('person.grade')
      .getRawMany<{ grade: string; holders: number }>();
    const dropped = held.filter(({ grade }) => !findGrade(grades, grade));
    if (dropped.length === 0) return null;
    const { zh, en } = inBoth((language) =>
      dropped
        .map(({ grade, holders }) =>
          language === 'zh'
            ? `${grade}（${holders} 人）`
            : `${grade} (${holders} ${holders === 1 ? 'person' : 'people'})`,
        )
        .join(language === 'zh' ? '、' : ', '),
    );
    return {
      zh: `草稿缺少仍有人使用的职级：${zh}。请保留它们，或将其加为其他职级的别名。`,
      en: `The draft lacks grades that people hold: ${en}. Keep them, or add them to another grade's other names.`,
    };
  }
}
