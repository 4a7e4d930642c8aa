import { PlusOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { meetingSchema, TRIP_LIMITS, type TripBrief } from '#travel';
import { useConversation, type CurrentTrip } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import styles from './brief.module.css';
import { HotelFields, PartyFields, WeightFields } from './conditions.js';
import { withAnotherLeg } from './edits.js';
import { LegFields } from './legs.js';
import { MeetingFields } from './meetings.js';
import { words } from './words.js';

interface BriefFormProps {
  trip: CurrentTrip;
  /** Of an amount that has none yet. */
  currency: string;
  onSent?: () => void;
}

export function BriefForm({ trip, currency, onSent }: BriefFormProps): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  // Edits keep the revision that they began from. Once sent, they stay in view until the trip moves on.
  const [edited, setEdited] = useState<(CurrentTrip & { sent: boolean }) | null>(null);
  const overtaken = edited !== null && (edited.tripId !== trip.tripId || edited.revision !== trip.revision);
  const draft = overtaken && edited.sent ? null : edited;
  const { tripId, revision, brief } = draft ?? trip;
  const onChange = (changed: TripBrief): void => setEdited({ tripId, revision, brief: changed, sent: false });
  const part = { brief, onChange };
  const stale = overtaken && draft !== null;

  return (
    <form
      className={styles.form}
      aria-label={say(words.title)}
      onSubmit={(event) => {
        event.preventDefault();
        send(say(words.applied), { type: 'edit_brief', tripId, revision, brief });
        setEdited({ tripId, revision, brief, sent: true });
        onSent?.();
      }}
    >
      <div className={styles.parts}>
        {brief.legs.map((leg, index) => (
          <LegFields key={index} {...part} leg={leg} index={index} />
        ))}
        {brief.meetings.map((meeting, index) => (
          <MeetingFields key={index} {...part} meeting={meeting} />
        ))}
        <div className={styles.group}>
          <Button
            icon={<PlusOutlined aria-hidden />}
            disabled={brief.legs.length >= TRIP_LIMITS.legs}
            onClick={() => onChange(withAnotherLeg(brief))}
          >
            {say(words.addLeg)}
          </Button>
          <Button
            icon={<PlusOutlined aria-hidden />}
            disabled={brief.meetings.length >= TRIP_LIMITS.meetings}
            onClick={() => onChange({ ...brief, meetings: [...brief.meetings, meetingSchema.parse({})] })}
          >
            {say(words.addMeeting)}
          </Button>
        </div>
        <HotelFields {...part} currency={currency} />
        <PartyFields {...part} currency={currency} />
        <WeightFields {...part} />
      </div>
      <footer>
        {stale && <Alert type="warning" showIcon title={say(words.stale)} />}
        <Button type="primary" htmlType="submit" disabled={!draft || draft.sent || stale}>
          {say(words.apply)}
        </Button>
        <Button disabled={!draft} onClick={() => setEdited(null)}>
          {say(stale ? words.refresh : words.undo)}
        </Button>
      </footer>
    </form>
  );
}
