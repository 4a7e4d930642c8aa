import type { ReactNode } from 'react';
import type { ItemBreach, Selection } from '#contracts';
import { dateOf, EFFECTS, groupBy, Money } from '#travel';
import { Clock, Day, Price } from '../../shared/figures.js';
import { Fold } from '../../shared/fold.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { VerdictBadge } from '../plan/badges.js';
import { describeItem, hotelName, isLeg, itemKey, type Item } from '../plan/items.js';
import { dimensionWords, effectWords, verdictWords } from '../plan/words.js';
import styles from './approvals.module.css';
import { words } from './words.js';

export function asksException(selection: Selection | null): boolean {
  return selection?.breaches.some(({ effect }) => effect === 'approval') ?? false;
}

function Items({ items }: { items: Item[] }): ReactNode {
  const language = useLanguage();
  return (
    <ul className={styles.items}>
      {items.map((item) => (
        <li key={itemKey(item)}>
          <span>
            {isLeg(item) ? (
              <>
                <Day date={dateOf(item.depart)} /> <Clock at={item.depart} />–
                <Clock at={item.arrive} since={item.depart} />
              </>
            ) : (
              hotelName(item, language)
            )}
            {` · ${describeItem(item, language)}`}
          </span>
          <Price of={item.price} />
        </li>
      ))}
    </ul>
  );
}

/** One clause, with each item that breaks it. */
function BrokenClause({ breaches, items }: { breaches: ItemBreach[]; items: Item[] }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const [first] = breaches;
  if (!first) return null;
  const { clause, effect, excess } = first;
  const sums = breaches.flatMap((breach) => breach.excess ?? []);
  return (
    <li className={styles.panel} data-tone={effect === 'approval' ? 'warning' : 'neutral'}>
      <p className={styles.split}>
        <strong>{say(clause.title)}</strong>
        {excess && (
          <strong className="figure">
            {say(words.over)} <Price of={Money.sum(sums, excess.currency)} />
          </strong>
        )}
      </p>
      {breaches.map(({ offerId, text }, index) => {
        const item = items.find((each) => each.offerId === offerId);
        const subject = item && (isLeg(item) ? item.number : hotelName(item, language));
        return (
          <p key={index}>
            {subject && !say(text).includes(subject) && `${subject} · `}
            {say(text)}
          </p>
        );
      })}
      <small>
        {say(words.clause(clause.id, clause.version))} · {say(effectWords[effect])}
      </small>
    </li>
  );
}

/** Lists only what would differ from the items chosen. */
function Alternative({ selection: { alternative, legs, stays } }: { selection: Selection }): ReactNode {
  const say = useSay();
  if (!alternative) return <p className={styles.panel}>{say(words.noAlternative)}</p>;
  const { saving, total } = alternative;
  const chosen = [...legs, ...stays].map(itemKey);
  return (
    <div className={styles.panel} data-tone="good">
      <p className={styles.split}>
        <strong>
          {say(words.alternative)} <Price of={total} />
        </strong>
        <strong className="figure">
          {say(saving.minor < 0 ? words.costsMore : words.saves)}{' '}
          <Price of={new Money(Math.abs(saving.minor), saving.currency)} />
        </strong>
      </p>
      <Items
        items={[...alternative.legs, ...alternative.stays].filter((item) => !chosen.includes(itemKey(item)))}
      />
    </div>
  );
}

/** What an approver weighs in a submitted plan: the gravest first, and the detail folded away. */
export function Findings({ selection }: { selection: Selection }): ReactNode {
  const say = useSay();
  const { breaches, reason, review } = selection;
  const items = [...selection.legs, ...selection.stays];
  const gravestFirst = breaches.toSorted((a, b) => EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect));
  // Excesses are added up, so one in another currency, or an unknown one, stands apart.
  const byClause = groupBy(
    gravestFirst,
    ({ clause, effect, excess }) => `${clause.id} ${effect} ${excess?.currency}`,
  );
  const findings = review.dimensions.flatMap(({ findings }) => findings).filter(({ breach }) => !breach);
  return (
    <>
      {breaches.length > 0 && (
        <ul className={styles.stack}>
          {[...byClause].map(([key, alike]) => (
            <BrokenClause key={key} breaches={alike} items={items} />
          ))}
        </ul>
      )}
      {reason && (
        <p>
          <strong>{say(words.reason)}</strong> {say(reason.name)}
          {reason.note && ` · ${reason.note}`}
        </p>
      )}
      {asksException(selection) && <Alternative selection={selection} />}
      <ul className={styles.badges}>
        {review.dimensions.map(({ name, verdict }) => (
          <li key={name}>
            <VerdictBadge verdict={verdict} text={dimensionWords[name]} />
            <span className="visually-hidden">{say(verdictWords[verdict])}</span>
          </li>
        ))}
      </ul>
      <Fold summary={say(words.details)}>
        <Items items={items} />
        {findings.map(({ text }, index) => (
          <p key={index} className={styles.caution}>
            {say(text)}
          </p>
        ))}
      </Fold>
    </>
  );
}
