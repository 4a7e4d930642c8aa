import { useState, type ReactNode } from 'react';
import type { Provenance } from '#contracts';
import { Money, type Words } from '#travel';
import { Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import type { Measure } from './chart-card.js';
import { Marks, Tile } from './report.js';
import styles from './reports.module.css';
import { words } from './words.js';

interface SumsProps<Sum, Group> {
  title: Words;
  total: Group;
  amountOf: (sum: Sum) => Money;
  /** What a group has that is in no sum. */
  leftOut: (group: Group) => Words | null;
  detail: (sum: Sum) => ReactNode;
  children: (measure: Measure<Group>) => ReactNode;
}

/** A tile for each currency and provenance. Charts show the chosen one, and tables show them all. */
export function Sums<Sum extends { provenance: Provenance }, Group extends { sums: Sum[] }>(
  props: SumsProps<Sum, Group>,
): ReactNode {
  const { title, total, amountOf, leftOut, detail, children } = props;
  const [say, language] = [useSay(), useLanguage()];
  const keyOf = (sum: Sum): string => `${sum.provenance} ${amountOf(sum).currency}`;
  const [wanted, choose] = useState('');
  const [largest] = total.sums.toSorted(
    (a, b) =>
      Number(b.provenance === 'real') - Number(a.provenance === 'real') ||
      amountOf(b).minor - amountOf(a).minor,
  );
  const chosen = total.sums.find((sum) => keyOf(sum) === wanted) ?? largest;
  const several = total.sums.length > 1;
  const rest = leftOut(total);
  const moneyOf = (amount: number): Money => {
    const unit = Money.of(1, chosen ? amountOf(chosen).currency : 'XXX');
    return new Money(Math.round(amount * unit.minor), unit.currency);
  };
  const cell = (group: Group): ReactNode => {
    const unknown = leftOut(group);
    if (group.sums.length === 0 && !unknown) return null;
    return (
      <>
        {group.sums.map((sum) => (
          <div key={keyOf(sum)}>
            {several && <Marks of={[sum.provenance]} />} <Price of={amountOf(sum)} />
          </div>
        ))}
        {unknown && <small>{say(unknown)}</small>}
      </>
    );
  };
  return (
    <>
      <div className={styles.tiles}>
        {total.sums.map((sum) => (
          <Tile
            key={keyOf(sum)}
            title={title}
            figure={<Price of={amountOf(sum)} />}
            marks={[sum.provenance]}
            choice={several ? { chosen: sum === chosen, choose: () => choose(keyOf(sum)) } : undefined}
          >
            {detail(sum)}
          </Tile>
        ))}
        {rest && (
          <Tile title={words.notInSums} figure={say(words.unknown)}>
            <small>{say(rest)}</small>
          </Tile>
        )}
      </div>
      {several && <small>{say(words.apart)}</small>}
      <div className={styles.cards}>
        {children({
          value({ sums }) {
            const own = chosen && sums.find((sum) => keyOf(sum) === keyOf(chosen));
            return own ? Number(amountOf(own).amount) : null;
          },
          format: (amount) => moneyOf(amount).format(language),
          skipsZero: true,
          columns: [[title, cell]],
          marks: chosen ? [chosen.provenance] : [],
        })}
      </div>
    </>
  );
}
