import { Injectable } from '@nestjs/common';
import { POLICY_FILE_MB, type PolicyDraft } from '#contracts';
import { Person, type Caller } from '#people';
import { Clock, Database, Problem } from '#platform';
import { POLICY_LIMITS, policySchema, type Policy } from '#policy';
import { Policies } from './policies.js';
import { DraftRecord } from './policy.entity.js';

export interface Draft extends PolicyDraft {
  /** Always valid, and numbered as the next version. */
  document: Policy;
}

function stale(): Problem {
  return new Problem(409, 'stale_revision', {
    zh: '草稿在你读取之后又被修改过，本次操作未生效。请先查看最新的草稿。',
    en: 'The draft has changed since you read it, so nothing was done. Look at the latest draft first.',
  });
}

/** The company's one draft of its next version. */
@Injectable()
export class Drafts {
  constructor(
    private readonly database: Database,
    private readonly policies: Policies,
    private readonly clock: Clock,
  ) {}

  /** With a revision, refuses any other. */
  async read(caller: Caller, revision?: number): Promise<Draft> {
    caller.must('write', 'Policy');
    const { manager } = this.database;
    const [record] = await manager.find(DraftRecord);
    if (!record || (revision !== undefined && record.revision !== revision)) throw stale();
    const latest = await this.policies.latest();
    const editor = record.editorId ? await manager.findOneBy(Person, { id: record.editorId }) : null;
    const document = record.document ? policySchema.parse(record.document) : latest;
    return {
      revision: record.revision,
      saved: editor && { by: editor.name, at: record.savedAt.toISOString() },
      document: { ...document, version: latest.version + 1 },
    };
  }

  /** Null discards the draft. Of two writers who read one revision, the second is refused. */
  async write(caller: Caller, revision: number, document: Policy | null): Promise<void> {
    caller.must('write', 'Policy');
    // A larger one could not be sent back after an edit.
    if (Buffer.byteLength(JSON.stringify(document)) > POLICY_LIMITS.fileBytes) {
      throw new Problem(413, 'too_large', {
        zh: `草稿将超过 ${POLICY_FILE_MB} MB 的上限。`,
        en: `The draft would be over the limit of ${POLICY_FILE_MB} MB.`,
      });
    }
    const { affected } = await this.database.manager.update(
      DraftRecord,
      { revision },
      { revision: revision + 1, document, editorId: document && caller.person.id, savedAt: this.clock.now() },
    );
    if (!affected) throw stale();
  }
}
