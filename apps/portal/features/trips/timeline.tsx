import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import { z } from 'zod';
import {
  itemName,
  outlineOf,
  type BookedItem,
  type Booking,
  type ItemState,
  type TripItem,
} from '#contracts';
import { className, daysBetween, type Money } from '#travel';
import { api } from '../../shared/api.js';
import { Badge, SandboxBadge, type Tone } from '../../shared/badge.js';
import { Clock, Day, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { useHubNames } from '../plan/hub-names.js';
import { dotted, roomName } from '../plan/items.js';
import { TravelIcon } from '../plan/travel-icon.js';
import { AskFirst } from './ask-first.js';
import { daysOf } from './trip-rows.js';
import styles from './trips.module.css';
import { stateWords, words } from './words.js';

const TONES: Partial<Record<ItemState, Tone>> = {
  awaiting_confirmation: 'warning',
  confirmed: 'good',
  failed: 'bad',
};

export function ItemLines({
  item,
  price,
  quantity,
}: {
  item: BookedItem;
  price: Money | null;
  quantity: number;
}): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const named = useHubNames(item.kind === 'leg' ? [item.fromHub, item.toHub] : []);
  // Signs and tickets have the supplier's spelling.
  const both = (hub: string): string => (named(hub) === hub ? hub : `${named(hub)} (${hub})`);
  const facts =
    item.kind === 'leg'
      ? [
          item.fromHub && item.toHub && `${both(item.fromHub)} → ${both(item.toHub)}`,
          item.class && say(className(item.mode, item.class)),
        ]
      : [
          say(item.city.name),
          say(words.nights(daysBetween(item.checkIn, item.checkOut))),
          item.room && roomName(item.room, language),
        ];
  return (
    <>
      <p className={styles.split}>
        <strong>{say(itemName(item))}</strong>
        {price ? <Price of={price} /> : <small>{say(words.unknownPrice)}</small>}
      </p>
      {item.kind === 'leg' ? (
        <p>
          <Day date={item.date} /> {item.depart && <Clock at={item.depart} />}
          {item.depart && item.arrive && (
            <>
              {' – '}
              <Clock at={item.arrive} since={item.depart} />
            </>
          )}
        </p>
      ) : (
        <p>{daysOf(outlineOf(item), language)}</p>
      )}
      <small>{dotted([...facts, quantity > 1 && `× ${quantity}`])}</small>
    </>
  );
}

function RemoveButton({
  id,
  item,
  onRemoved,
}: {
  id: string;
  item: BookedItem;
  onRemoved: () => Promise<void>;
}): ReactNode {
  const say = useSay();
  const removal = useMutation({
    mutationFn: () => api.delete(`/bookings/${id}`, z.unknown()),
    onSuccess: onRemoved,
  });
  return (
    <AskFirst
      question={words.askRemove}
      hint={say(words.removalOnly)}
      answer={words.remove}
      mutation={removal}
    >
      {(ask) => (
        <Button
          size="small"
          type="link"
          aria-label={`${say(words.remove)} ${say(itemName(item))}`}
          onClick={ask}
        >
          {say(words.remove)}
        </Button>
      )}
    </AskFirst>
  );
}

export function Timeline({
  items,
  onRemoved,
  Actions,
}: {
  items: TripItem[];
  Actions: ComponentType<{ booking: Booking }>;
  onRemoved: (id: string) => Promise<void>;
}): ReactNode {
  const say = useSay();
  return (
    <ol className={styles.timeline}>
      {items.map(({ item, state, price, quantity, breaches, sandbox, booking }, index) => (
        <li key={booking?.id ?? index} data-state={state}>
          <span className={styles.marker}>
            <TravelIcon kind={item.kind === 'leg' ? item.mode : 'hotel'} />
          </span>
          <div className={styles.item}>
            <ItemLines item={item} price={price} quantity={quantity} />
            {breaches.map(({ clause, text }, place) => (
              <small key={place} className={styles.caution}>
                {`${say(text)} (${say(words.clause(clause.id))} · ${say(words.policyVersion(clause.version))})`}
              </small>
            ))}
            <div className={styles.line}>
              <Badge tone={TONES[state]}>{say(stateWords[state])}</Badge>
              {sandbox && <SandboxBadge />}
              {booking && (
                <small>
                  {dotted([
                    booking.supplier === null && say(words.elsewhere),
                    booking.reference,
                    ...booking.seats,
                  ])}
                </small>
              )}
              {booking?.supplier === null && (
                <RemoveButton id={booking.id} item={item} onRemoved={() => onRemoved(booking.id)} />
              )}
            </div>
            {booking && <Actions booking={booking} />}
          </div>
        </li>
      ))}
    </ol>
  );
}
