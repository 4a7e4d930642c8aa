import type { ReactNode } from 'react';
import type { Listing } from '#contracts';
import { formatDate, withPin, type Alternative, type Language } from '#travel';
import { useConversation, useIsCurrent, type EventCardProps } from '../../shared/conversation.js';
import { Fold } from '../../shared/fold.js';
import { useLanguage } from '../../shared/language.js';
import { changeWords } from './change-words.js';
import { dotted, offersName } from './items.js';
import { Notices } from './notices.js';
import { OfferList } from './offer-list.js';
import styles from './plan.module.css';
import { Section } from './section.js';

function titleOf({ brief: { legs, openStay }, slot }: Listing, language: Language): string {
  const leg = legs[slot.index];
  const [from, to] = [leg?.from, leg?.to ?? openStay?.city].map((city) => city?.name[language] ?? '');
  const dates =
    slot.kind === 'leg'
      ? [leg?.date]
      : [openStay?.checkIn ?? leg?.date, legs[slot.index + 1]?.date ?? openStay?.checkOut];
  return dotted([
    slot.kind === 'leg' ? [from, to].join(' → ') : changeWords.hotelsIn(to ?? '')[language],
    dates.flatMap((date) => (date ? formatDate(date, language) : [])).join(' – '),
  ]);
}

/** The answer to a plain look-up. Choosing a row plans the trip around it. */
export function ListingCard({ data: listing, superseded }: EventCardProps<'offers.listed'>): ReactNode {
  const language = useLanguage();
  const { send } = useConversation();
  const current = useIsCurrent(listing);
  const { tripId, revision, brief, slot } = listing;
  const choose = ({ offers }: Alternative): void => {
    const pins = withPin(brief.pins, { slot, offerIds: offers.map(({ id }) => id) });
    const text = changeWords.taking(offersName(offers, language))[language];
    send(text, { type: 'edit_brief', tripId, revision, brief: { ...brief, pins } });
  };
  const title = titleOf(listing, language);
  const card = (
    <article className={styles.plan} aria-label={changeWords.listing[language]}>
      <Section title={title}>
        <OfferList items={listing.items} found={listing.found} onChoose={current ? choose : undefined} />
      </Section>
      <Notices notices={listing.notices} />
    </article>
  );
  return superseded ? <Fold summary={dotted([changeWords.listing[language], title])}>{card}</Fold> : card;
}
