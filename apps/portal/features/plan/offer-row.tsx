import { Button } from 'antd';
import type { ReactNode } from 'react';
import { className, formatMinutes, Money, type Alternative, type Language, type Offer } from '#travel';
import { Badge } from '../../shared/badge.js';
import { Clock, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { OtherPrices, PolicyBadge, SourceBadges } from './badges.js';
import { changeWords } from './change-words.js';
import { useHubNames } from './hub-names.js';
import { dotted, hotelName, offersName, roomName } from './items.js';
import styles from './offer-list.module.css';
import planStyles from './plan.module.css';
import { TravelIcon } from './travel-icon.js';
import { words } from './words.js';

/** Causes that a badge already shows. */
const BADGED = ['sold_out', 'blocked', 'needs_approval'];

function OfferLines({ offer }: { offer: Offer }): ReactNode {
  const language = useLanguage();
  const named = useHubNames(offer.kind === 'room' ? [] : [offer.from.name, offer.to.name]);
  if (offer.kind === 'room') {
    const { hotel, room, nights, breakfast } = offer;
    return (
      <>
        <strong>{hotelName(hotel, language)}</strong>
        <small>
          {dotted([
            hotel.stars !== null && changeWords.stars(hotel.stars)[language],
            roomName(room, language),
            words.nights(nights.length)[language],
            breakfast && words.breakfast[language],
          ])}
        </small>
        <OtherPrices source={offer.source} of="room" />
      </>
    );
  }
  return (
    <>
      <strong>
        <TravelIcon kind={offer.mode} />
        <span>
          <Clock at={offer.depart} /> – <Clock at={offer.arrive} since={offer.depart} /> {offer.number}
        </span>
      </strong>
      <small>
        {dotted([
          className(offer.mode, offer.class)[language],
          `${named(offer.from.name)} → ${named(offer.to.name)}`,
        ])}
      </small>
      <OtherPrices source={offer.source} of="seat" />
    </>
  );
}

function differenceOf(
  { priceDifference: price, minutesDifference: minutes }: Alternative,
  language: Language,
): string {
  if (!price) return '';
  const sign = (figure: number): string => (figure > 0 ? '+' : '−');
  const amount = new Money(Math.abs(price.minor), price.currency).format(language);
  return dotted([
    price.minor === 0 ? changeWords.samePrice[language] : sign(price.minor) + amount,
    minutes ? sign(minutes) + formatMinutes(Math.abs(minutes), language) : null,
  ]);
}

export function OfferRow({
  row,
  onChoose,
}: {
  row: Alternative;
  onChoose?: (row: Alternative) => void;
}): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const { offers, breaches, caveat, left, km, doorToDoorMinutes: minutes } = row;
  const [breach, ...others] = breaches;
  return (
    <li className={styles.row} data-current={row.current}>
      <div className={styles.offer}>
        {offers.map((offer) => (
          <OfferLines key={offer.id} offer={offer} />
        ))}
        <div className={planStyles.badges}>
          <PolicyBadge breaches={breaches} />
          <SourceBadges of={offers} />
          {left !== null && (
            <Badge tone={left === 0 ? 'bad' : 'neutral'}>{say(changeWords.left(left))}</Badge>
          )}
          {km !== null && <small>{say(changeWords.away(km))}</small>}
          {minutes !== null && (
            <small>{`${say(words.doorToDoor)} ${formatMinutes(minutes, language)}`}</small>
          )}
        </div>
        {breach && (
          <small className={styles.caveat}>
            {say(breach.text)} {others.length > 0 && say(changeWords.andMore(others.length))}
          </small>
        )}
        {caveat && !BADGED.includes(caveat.cause) && (
          <small className={styles.caveat}>{say(changeWords.caveat(caveat.text.zh, caveat.text.en))}</small>
        )}
      </div>
      <div className={styles.price}>
        <strong>
          <Price of={row.price} />
        </strong>
        {row.current ? (
          <Badge tone="brand">{say(changeWords.current)}</Badge>
        ) : (
          <small>{differenceOf(row, language)}</small>
        )}
        {onChoose && row.fits && !row.current && (
          <Button
            size="small"
            aria-label={`${say(changeWords.choose)} ${offersName(offers, language)}`}
            onClick={() => onChoose(row)}
          >
            {say(changeWords.choose)}
          </Button>
        )}
      </div>
    </li>
  );
}
