import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { employeeBalancesSchema, type EmployeeBalance, type NamedPerson } from '#contracts';
import { SandboxBadge } from '../../shared/badge.js';
import { Price } from '../../shared/figures.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { LoadMore, usePagedList } from '../../shared/paging.js';
import { QueryState } from '../../shared/states.js';
import styles from './payments.module.css';
import { SettleDialog } from './settle-dialog.js';
import { accountWords, directionWords, words } from './words.js';

/** More would push the entries out of sight. */
const UNFOLDED = 4;

function Owed({ person, balance }: { person: NamedPerson; balance: EmployeeBalance }): ReactNode {
  const say = useSay();
  const [settling, setSettling] = useState(false);
  const { account, direction, amount, costCentre, sandbox } = balance;
  return (
    <div className={styles.row}>
      <div>
        {say(directionWords[direction])} <Price of={amount} /> {sandbox && <SandboxBadge />}
        <br />
        <small className={styles.soft}>
          {say(accountWords[account])} · {costCentre ?? say(words.noCostCentre)}
        </small>
      </div>
      <Flex>
        <Button aria-label={say(words.settleWith(person.name, amount))} onClick={() => setSettling(true)}>
          {say(words.settle)}
        </Button>
        {settling && <SettleDialog person={person} balance={balance} onClose={() => setSettling(false)} />}
      </Flex>
    </div>
  );
}

export function EmployeeBalances({ costCentre }: { costCentre: string | undefined }): ReactNode {
  const say = useSay();
  const query = usePagedList({
    queryKey: ['ledger', 'employee-balances'],
    path: '/ledger/employee-balances',
    item: employeeBalancesSchema,
    filter: { costCentre },
    keepPrevious: true,
  });
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.byPerson)}</h2>
      <QueryState query={query}>
        {(people) => {
          if (people.length === 0) return <p className={styles.soft}>{say(words.allSettled)}</p>;
          const groups = people.map(({ person, balances }) => (
            <div key={person.id} className={styles.group}>
              <h3>{person.name}</h3>
              {balances.map((balance) => (
                <Owed
                  key={JSON.stringify({ ...balance, amount: balance.amount.currency })}
                  person={person}
                  balance={balance}
                />
              ))}
            </div>
          ));
          return (
            <>
              {groups.slice(0, UNFOLDED)}
              {groups.length > UNFOLDED && (
                <Fold summary={say(words.morePeople)}>
                  {groups.slice(UNFOLDED)}
                  <LoadMore of={query} />
                </Fold>
              )}
            </>
          );
        }}
      </QueryState>
    </section>
  );
}
