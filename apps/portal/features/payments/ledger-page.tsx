import { AccountBookOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { balanceSchema, LEDGER_KINDS, ledgerEntrySchema, pageSchema, type LedgerEntry } from '#contracts';
import { api } from '../../shared/api.js';
import { SandboxBadge } from '../../shared/badge.js';
import { Moment, Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { Blank, QueryState } from '../../shared/states.js';
import { costCentresQuery } from '../people/queries.js';
import { Balances } from './balances.js';
import { EmployeeBalances } from './employee-balances.js';
import styles from './payments.module.css';
import { ReconcileForm } from './reconcile-form.js';
import { accountWords, words } from './words.js';

const balancesSchema = pageSchema(balanceSchema);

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

function Entries({ costCentre }: { costCentre: string | undefined }): ReactNode {
  const say = useSay();
  const query = usePagedList({
    queryKey: ['ledger', 'entries'],
    path: '/ledger/entries',
    item: ledgerEntrySchema,
    filter: { costCentre },
    keepPrevious: true,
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

/** The cost centre lives in the address, so that its books can be sent to a colleague. */
export default function LedgerPage(): ReactNode {
  const say = useSay();
  const [parameters, setParameters] = useSearchParams();
  const chosen = parameters.get('costCentre') ?? undefined;
  const query = useQuery({
    queryKey: ['ledger', 'balances'],
    queryFn: () => api.get('/ledger/balances', balancesSchema),
  });
  const names = new Map(useQuery(costCentresQuery).data?.items.map(({ code, name }) => [code, name]));
  const nameOf = (code: string | null): string =>
    code === null ? say(words.noCostCentre) : [...new Set([code, names.get(code) ?? code])].join(' ');
  return (
    <Page title={say(words.ledger)}>
      <QueryState query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <div className={styles.column}>
              <Blank icon={<AccountBookOutlined />} title={say(words.empty)} hint={say(words.emptyHint)} />
              <ReconcileForm />
            </div>
          ) : (
            <div className={styles.books}>
              <div className={styles.column}>
                <Select
                  allowClear
                  showSearch={{ optionFilterProp: 'label' }}
                  aria-label={say(words.costCentre)}
                  placeholder={say(words.everyCostCentre)}
                  value={chosen}
                  options={[...new Set(items.flatMap(({ costCentre }) => costCentre ?? []))].map((value) => ({
                    value,
                    label: nameOf(value),
                  }))}
                  onChange={(costCentre?: string) =>
                    setParameters(costCentre ? { costCentre } : {}, { replace: true })
                  }
                />
                <Balances
                  balances={items.filter(({ costCentre }) => !chosen || costCentre === chosen)}
                  nameOf={nameOf}
                />
                <ReconcileForm />
              </div>
              <div className={styles.column}>
                <EmployeeBalances costCentre={chosen} />
                <Entries costCentre={chosen} />
              </div>
            </div>
          )
        }
      </QueryState>
    </Page>
  );
}
