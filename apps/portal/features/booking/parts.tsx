import type { MouseEventHandler, ReactNode } from 'react';
import type { BookedItem } from '#contracts';
import type { Money } from '#travel';
import { TravelIcon } from '../plan/travel-icon.js';
import { ItemLines } from '../trips/timeline.js';
import styles from './booking.module.css';

interface ItemRowProps {
  of: { item: BookedItem; price: Money | null; quantity: number };
  /** It is not, or no longer, part of the trip. */
  gone?: boolean;
  children?: ReactNode;
}

export function ItemRow({ of: { item, price, quantity }, gone = false, children }: ItemRowProps): ReactNode {
  return (
    <li data-gone={gone}>
      <span className={styles.marker}>
        <TravelIcon kind={item.kind === 'leg' ? item.mode : 'hotel'} />
      </span>
      <div className={styles.item}>
        <ItemLines item={item} price={price} quantity={quantity} />
        {children}
      </div>
    </li>
  );
}

/** Ignores the second half of a double click, which would ask for a second card and void the first. */
export function once(act: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
