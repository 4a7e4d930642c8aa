import { Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Balance } from '#contracts';
import { groupBy } from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { Price } from '../../shared/figures.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import styles from './payments.module.css';
import { accountWords, words } from './words.js';

/** A large company has hundreds, which would push the rest of the page out of sight. */
const UNFOLDED = 4;

interface BalancesProps {
  balances: Balance[];
  nameOf: (costCentre: string | null) => string;
}

function Group({ balances, nameOf }: BalancesProps): ReactNode {
  const say = useSay();
  const [first] = balances;
  return (
    <div className={styles.group}>
      <Flex wrap gap={8} align="center">
        <h3>{nameOf(first?.costCentre ?? null)}</h3>
        {first?.sandbox && <SandboxBadge />}
      </Flex>
      {balances
        .toSorted((a, b) => b.balance.minor - a.balance.minor)
        .map(({ account, balance }) => (
          <p key={account} className={styles.row}>
            <span>{say(accountWords[account])}</span>
            <Price of={balance} />
          </p>
        ))}
    </div>
  );
}

export function Balances({ balances, nameOf }: BalancesProps): ReactNode {
  const say = useSay();
  const byGroup = groupBy(balances, ({ costCentre, sandbox, balance }) =>
    JSON.stringify([costCentre, sandbox, balance.currency]),
  );
  const groups = [...byGroup].map(([key, own]) => <Group key={key} balances={own} nameOf={nameOf} />);
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.balances)}</h2>
      {groups.slice(0, UNFOLDED)}
      {groups.length > UNFOLDED && (
        <Fold summary={say(words.more(groups.length - UNFOLDED))}>{groups.slice(UNFOLDED)}</Fold>
      )}
      <small className={styles.soft}>{say(words.signs)}</small>
    </section>
  );
}
