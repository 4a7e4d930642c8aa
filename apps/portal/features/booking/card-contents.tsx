import type { ReactNode } from 'react';
import {
  DOCUMENT_NAMES,
  itemName,
  outlineOf,
  type BookedItem,
  type BookingTerms,
  type ConfirmationCard,
  type ConfirmationItem,
} from '#contracts';
import { clockOf, formatDate, Money, type Language } from '#travel';
import { Badge } from '../../shared/badge.js';
import { Fact } from '../../shared/fact.js';
import { Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { daysOf } from '../trips/trip-rows.js';
import styles from './booking.module.css';
import { inTravelOrder } from './orders.js';
import { ItemRow } from './parts.js';
import { actionWords, viaWords, words } from './words.js';

/** Which way it goes is said in words beside it. */
export function unsigned({ minor, currency }: Money): Money {
  return new Money(Math.abs(minor), currency);
}

function inOneLine(item: BookedItem, language: Language): string {
  const when =
    item.kind === 'leg'
      ? [formatDate(item.date, language), item.depart && clockOf(item.depart)]
      : [daysOf(outlineOf(item), language)];
  return dotted([itemName(item)[language], ...when]);
}

export function Terms({ terms }: { terms: BookingTerms | null }): ReactNode {
  const say = useSay();
  return (
    <small>
      {say(words.terms)}
      {say(terms?.text ?? words.noTerms)}
    </small>
  );
}

function Item({ line, named }: { line: ConfirmationItem; named: boolean }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const { action, replaces, fee, refund, personalShare, terms, via, breaches } = line;
  const feeNow = action === 'book' && terms?.feeNow?.minor ? terms.feeNow : null;
  const sums = [
    [words.fee, fee],
    [words.refund, refund],
    [words.personalShare, personalShare],
  ] as const;
  return (
    <ItemRow of={line}>
      <div className={styles.line}>
        {named && <Badge tone={action === 'cancel' ? 'bad' : 'brand'}>{say(actionWords[action])}</Badge>}
        {via !== 'supplier' && <Badge tone="warning">{say(viaWords[via])}</Badge>}
        {replaces && (
          <small>
            {say(words.insteadOf)} <s>{inOneLine(replaces, language)}</s>
          </small>
        )}
      </div>
      {(terms ?? action === 'book') && <Terms terms={terms} />}
      {feeNow && (
        <small>
          {say(words.feeNow)}: <Price of={feeNow} />
        </small>
      )}
      {action !== 'book' && !fee && <p className={styles.caution}>{say(words.feeUnknown)}</p>}
      {breaches.map(({ text }, index) => (
        <p key={index} className={styles.caution}>
          {say(text)}
        </p>
      ))}
      {(fee ?? refund ?? personalShare) && (
        <dl className={styles.facts}>
          {sums.map(
            ([name, amount]) =>
              amount && (
                <Fact key={name.en} name={name}>
                  <Price of={amount} />
                </Fact>
              ),
          )}
        </dl>
      )}
    </ItemRow>
  );
}

/** Everything that a person agrees to. */
export function CardContents({ card }: { card: ConfirmationCard }): ReactNode {
  const say = useSay();
  const { items, travellers, payers, total, sandbox } = card;
  const named = items.some(({ action }) => action !== 'book');
  const notices = [...card.notices, ...(sandbox ? [words.sandboxOnly] : [])];
  return (
    <>
      <ol className={styles.items}>
        {inTravelOrder(items, ({ item }) => item).map((line, index) => (
          <Item key={index} line={line} named={named} />
        ))}
      </ol>
      <dl className={styles.facts}>
        <Fact name={words.travellers}>
          {travellers.map(({ id, name, document }) => (
            <p key={id}>
              {name}{' '}
              {document && (
                <small>
                  {dotted([
                    document.name !== name && document.name,
                    `${say(DOCUMENT_NAMES[document.kind])} ${document.masked}`,
                  ])}
                </small>
              )}
            </p>
          ))}
        </Fact>
        {payers.map(({ payer, amount, costCentre }, index) => (
          <Fact key={index} name={words[amount.minor < 0 ? (`${payer}Back` as const) : payer]}>
            {costCentre && <small>{costCentre} · </small>}
            <Price of={unsigned(amount)} />
          </Fact>
        ))}
        <Fact name={total.minor < 0 ? words.paidBack : words.total}>
          <strong className={styles.total}>
            <Price of={unsigned(total)} />
          </strong>
        </Fact>
      </dl>
      {notices.length > 0 && (
        <ul className={styles.notices}>
          {notices.map((notice, index) => (
            <li key={index}>{say(notice)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
