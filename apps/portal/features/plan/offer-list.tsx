import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Alternatives } from '#contracts';
import { epochMinutes, type Alternative } from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { words as sharedWords } from '../../shared/words.js';
import { changeWords, orderWords } from './change-words.js';
import styles from './offer-list.module.css';
import { OfferRow } from './offer-row.js';

const ROWS_AT_ONCE = 8;

type Order = keyof typeof orderWords;

/** Null where a row has no such figure. The server's order is the engine's, and settles ties. */
const FIGURES: Record<Order, (row: Alternative) => number | null> = {
  best: () => 0,
  price: ({ price }) => price.minor,
  departure: ({ offers: [first] }) => (first?.kind === 'transport' ? epochMinutes(first.depart) : null),
  duration: ({ doorToDoorMinutes }) => doorToDoorMinutes,
  distance: ({ km }) => km,
};

export function OfferList({
  items,
  found,
  onChoose,
}: Alternatives & { onChoose?: (row: Alternative) => void }): ReactNode {
  const say = useSay();
  const [order, setOrder] = useState<Order>('best');
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  if (items.length === 0) return <p role="status">{say(changeWords.nothing)}</p>;
  const orders = (Object.keys(FIGURES) as Order[]).filter((each) =>
    items.some((row) => FIGURES[each](row) !== null),
  );
  const figureOf = (row: Alternative): number => FIGURES[order](row) ?? Number.MAX_SAFE_INTEGER;
  const rows = [...items].sort((a, b) => Number(b.fits) - Number(a.fits) || figureOf(a) - figureOf(b));
  return (
    <div>
      <div className={styles.bar}>
        <Segmented
          size="small"
          aria-label={say(changeWords.sortBy)}
          value={order}
          onChange={setOrder}
          options={orders.map((value) => ({ value, label: say(orderWords[value]) }))}
        />
        <small>{say(changeWords.found(items.length, found))}</small>
        {items.some(({ offers }) => offers.some(({ source }) => source.sandbox)) && <SandboxBadge />}
      </div>
      <ul>
        {rows.slice(0, shown).map((row) => (
          <OfferRow key={row.offers.map(({ id }) => id).join()} row={row} onChoose={onChoose} />
        ))}
      </ul>
      {shown < rows.length && (
        <Button type="link" block onClick={() => setShown(shown + 3 * ROWS_AT_ONCE)}>
          {say(sharedWords.more)}
        </Button>
      )}
    </div>
  );
}
