import { PushpinFilled, PushpinOutlined, SwapOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { createContext, use, useState, type ReactNode } from 'react';
import type { PresentedPlan } from '#contracts';
import { offerIdsAt, sameSlot, withPin, type Alternative, type Pin, type Proposal, type Slot } from '#travel';
import { useConversation } from '../../shared/conversation.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { changeWords } from './change-words.js';
import { hotelName, isLeg, itemsOf, offersName, type Item } from './items.js';
import styles from './plan.module.css';
import { SwapDialog } from './swap-dialog.js';

/** The plan around an item, while it is the one that the trip is at. */
export const ChangeablePlan = createContext<PresentedPlan | null>(null);

function slotOf(item: Item): Slot {
  return isLeg(item) ? { kind: 'leg', index: item.leg } : { kind: 'stay', index: item.stop };
}

/** A swap within another proposal than the recommended one pins the rest of it, or planning would leave it. */
function pinsAround(plan: PresentedPlan, proposal: Proposal): Pin[] {
  const held = proposal === plan.proposals[0] ? [] : itemsOf(proposal).map(slotOf);
  return held.reduce(
    (pins, slot) => withPin(pins, { slot, offerIds: offerIdsAt(proposal, slot) }),
    plan.brief.pins,
  );
}

export function ItemActions({ proposal, item }: { proposal: Proposal; item: Item }): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const { send } = useConversation();
  const plan = use(ChangeablePlan);
  const [swapping, setSwapping] = useState(false);
  if (!plan?.id || (isLeg(item) && item.booked)) return null;

  const { tripId, revision, brief } = plan;
  const slot = slotOf(item);
  const name = isLeg(item) ? item.number : hotelName(item, language);
  const setPins = (text: string, pins: Pin[]): void =>
    send(text, { type: 'set_pins', tripId, revision, pins });
  const pinned = brief.pins.some((pin) => sameSlot(pin.slot, slot));
  const toggle = say(pinned ? changeWords.unpin : changeWords.pin);
  const toggled = pinned
    ? brief.pins.filter((pin) => !sameSlot(pin.slot, slot))
    : withPin(brief.pins, { slot, offerIds: offerIdsAt(proposal, slot) });
  const choose = ({ offers }: Alternative): void => {
    setSwapping(false);
    const pins = withPin(pinsAround(plan, proposal), { slot, offerIds: offers.map(({ id }) => id) });
    setPins(say(changeWords.taking(offersName(offers, language))), pins);
  };
  return (
    <div className={styles.itemActions}>
      <Button
        size="small"
        icon={<SwapOutlined aria-hidden />}
        aria-label={`${say(changeWords.swap)} ${name}`}
        onClick={() => setSwapping(true)}
      >
        {say(changeWords.swap)}
      </Button>
      <Button
        size="small"
        {...(pinned && { color: 'primary', variant: 'outlined' })}
        icon={pinned ? <PushpinFilled aria-hidden /> : <PushpinOutlined aria-hidden />}
        aria-label={`${toggle} ${name}`}
        onClick={() => setPins(`${toggle} ${name}`, toggled)}
      >
        {toggle}
      </Button>
      {swapping && (
        <SwapDialog
          name={name}
          of={{ planId: plan.id, proposal: plan.proposals.indexOf(proposal), ...slot }}
          onChoose={choose}
          onClose={() => setSwapping(false)}
        />
      )}
    </div>
  );
}
