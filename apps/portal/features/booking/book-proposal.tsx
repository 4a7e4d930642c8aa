import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { BookingWish, PresentedPlan } from '#contracts';
import { TRIP_LIMITS, type Proposal, type Words } from '#travel';
import { useConversation, useIsCurrent } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { useTravellers } from '../traveller/queries.js';
import styles from './booking.module.css';
import { once } from './parts.js';
import { words } from './words.js';

/** Asks for a card; it never buys. Someone whom others have named as an arranger also chooses who travels. */
export function BookButton({
  wish,
  label,
  prompt = label,
}: {
  wish: BookingWish;
  label: Words;
  prompt?: Words;
}): ReactNode {
  const say = useSay();
  const me = useMe();
  const { send } = useConversation();
  const people = useTravellers().data ?? [];
  const [travellerIds, setTravellerIds] = useState(wish.travellerIds);
  return (
    <>
      {people.length > 1 && (
        <Select
          mode="multiple"
          className={styles.people}
          aria-label={say(words.travellers)}
          prefix={<small>{say(words.travellers)}</small>}
          showSearch={{ optionFilterProp: 'label' }}
          maxCount={TRIP_LIMITS.travellers}
          options={people.map(({ id, name }) => ({ value: id, label: name }))}
          value={travellerIds ?? [me.id]}
          onChange={setTravellerIds}
        />
      )}
      <Button
        type="primary"
        disabled={travellerIds?.length === 0}
        onClick={once(() => send(say(prompt), { type: 'book', ...wish, travellerIds }))}
      >
        {say(label)}
      </Button>
    </>
  );
}

export function BookProposal({ plan, proposal }: { plan: PresentedPlan; proposal: Proposal }): ReactNode {
  const current = useIsCurrent(plan);
  const allHeld = proposal.stays.length === 0 && proposal.legs.every(({ booked }) => booked);
  if (!current || !plan.id || allHeld) return null;
  const place = plan.proposals.indexOf(proposal);
  return (
    <BookButton
      wish={{ planId: plan.id, proposal: place }}
      label={words.book}
      prompt={words.bookPrompt(place + 1)}
    />
  );
}
