import { AccountBookOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import {
  balanceSchema,
  LEDGER_KINDS,
  ledgerEntrySchema,
  pageSchema,
  type Balance,
  type LedgerEntry,
} from '#contracts';
import { api } from '../../shared/api.js';
import { SandboxBadge } from '../../shared/badge.js';
import { Moment, Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, QueryState } from '../../shared/states.js';
import styles from './payments.module.css';
import { ReconcileForm } from './reconcile-form.js';
import { accountWords, words } from './words.js';

const balancesSchema = pageSchema(balanceSchema);

const groupOf = ({ costCentre, sandbox, balance }: Balance): string =>
  JSON.stringify([costCentre, sandbox, balance.currency]);

function Balances({ balances }: { balances: Balance[] }): ReactNode {
  const say = useSay();
  const groups = new Map(balances.map((row) => [groupOf(row), row]));
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.balances)}</h2>
      {[...groups].map(([group, { costCentre, sandbox }]) => (
        <div key={group} className={styles.group}>
          <Flex wrap gap={8} align="center">
            <h3>{costCentre ?? say(words.noCostCentre)}</h3>
            {sandbox && <SandboxBadge />}
          </Flex>
          {balances
            .filter((row) => groupOf(row) === group)
            .sort((a, b) => b.balance.minor - a.balance.minor)
            .map(({ account, balance }) => (
              <p key={account} className={styles.row}>
                <span>{say(accountWords[account])}</span>
                <Price of={balance} />
              </p>
            ))}
        </div>
      ))}
      <small className={styles.soft}>{say(words.signs)}</small>
    </section>
  );
}

function Entry({ entry }: { entry: LedgerEntry }): ReactNode {
  const say = useSay();
  const { kind, text, amount, debit, credit, person, costCentre, sandbox, at } = entry;
  return (
    <div className={styles.group}>
      <p className={styles.row}>
        <span>
          <strong>{say(LEDGER_KINDS[kind])}</strong> {say(text)} {sandbox && <SandboxBadge />}
        </span>
        <Price of={amount} />
      </p>
      <small className={styles.soft}>{say(words.sides(accountWords[debit], accountWords[credit]))}</small>
      <small className={styles.soft}>
        {person.name} · {costCentre ?? say(words.noCostCentre)} · <Moment at={at} />
      </small>
    </div>
  );
}

function Entries(): ReactNode {
  const say = useSay();
  const query = usePagedList({
    queryKey: ['ledger', 'entries'],
    path: '/ledger/entries',
    item: ledgerEntrySchema,
  });
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.entries)}</h2>
      <QueryState query={query}>
        {(entries) => entries.map((entry) => <Entry key={entry.id} entry={entry} />)}
      </QueryState>
      <LoadMore of={query} />
    </section>
  );
}

export default function LedgerPage(): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: ['ledger', 'balances'],
    queryFn: () => api.get('/ledger/balances', balancesSchema),
  });
  return (
    <Page title={say(words.ledger)}>
      <QueryState query={query}>
        {({ items }) => (
          <div className={styles.column}>
            {items.length > 0 ? (
              <Balances balances={items} />
            ) : (
              <Blank icon={<AccountBookOutlined />} title={say(words.empty)} hint={say(words.emptyHint)} />
            )}
            <ReconcileForm />
            {items.length > 0 && <Entries />}
          </div>
        )}
      </QueryState>
    </Page>
  );
}
