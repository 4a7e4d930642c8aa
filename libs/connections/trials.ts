import { Injectable } from '@nestjs/common';
import type { ConnectionTest } from '#contracts';
import type { Caller } from '#people';
import { Clock, Database, isUuid, Problem } from '#platform';
import { enquiring } from '#suppliers';
import type { Words } from '#travel';
import { Accounts, type Account, type Unusable } from './accounts.js';
import { ConnectionRecord, PersonalKeyRecord } from './connection.entity.js';
import { Connections } from './connections.js';
import { PERSONAL_KEY } from './personal-keys.js';
import { CONNECTION } from './refusals.js';

/** Within the 30 seconds that the portal waits. */
const TEST_MS = 28_000;

const UNUSABLE: Record<Unusable, Words> = {
  no_key: { zh: '还没有设置密钥。', en: 'No key has been set.' },
  unreadable_key: {
    zh: '加密此密钥的主密钥已不在，请重新输入密钥。',
    en: 'The master key that sealed this key is gone. Enter the key again.',
  },
  bad_options: {
    zh: '保存的选项已不适用，请重新设置。',
    en: 'The stored options no longer fit. Set them again.',
  },
};
const NOTHING_FOUND: Words = {
  zh: '服务接受了调用，但没有返回任何内容。',
  en: 'The service took the call, and had nothing to show.',
};

/** The Test button: one real call, whose result is kept until the connection changes. */
@Injectable()
export class Trials {
  constructor(
    private readonly database: Database,
    private readonly connections: Connections,
    private readonly accounts: Accounts,
    private readonly clock: Clock,
  ) {}

  async ofCompany(connectionId: string): Promise<ConnectionTest> {
    const { id, revision } = (await this.connections.get(connectionId)).connection;
    const test = await this.run(await this.accounts.exactly(id, null));
    await this.database.manager.update(ConnectionRecord, { id, revision }, { test });
    return test;
  }

  async ofPerson({ person: { id: personId } }: Caller, connectionId: string): Promise<ConnectionTest> {
    const owner = { connectionId, personId };
    const own = isUuid(connectionId) && (await this.database.manager.findOneBy(PersonalKeyRecord, owner));
    if (!own) throw Problem.notFound(PERSONAL_KEY);
    if (!(await this.connections.get(connectionId)).connection.enabled) throw Problem.notFound(CONNECTION);
    const test = await this.run(await this.accounts.exactly(connectionId, personId));
    await this.database.manager.update(PersonalKeyRecord, { ...owner, keyId: own.keyId }, { test });
    return test;
  }

  private async run(account: Account | Unusable): Promise<ConnectionTest> {
    const at = this.clock.now().toISOString();
    if (typeof account === 'string') return { passed: false, text: UNUSABLE[account], at };
    const answer = await enquiring({ kind: 'test' }, () =>
      account.adapter.test(AbortSignal.timeout(TEST_MS)),
    );
    if (answer.status === 'ok') return { passed: true, text: answer.value, at };
    if (answer.status !== 'partial')
      return { passed: answer.status === 'empty', text: answer.notice ?? NOTHING_FOUND, at };
    const { value, notice } = answer;
    return { passed: true, text: { zh: value.zh + notice.zh, en: `${value.en} ${notice.en}` }, at };
  }
}
