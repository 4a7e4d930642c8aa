import type { ReactNode } from 'react';
import type { Meeting } from '#travel';
import styles from './brief.module.css';
import { CityField } from './city-field.js';
import { DateField, Group, SpotField, TimeField, type PartProps } from './fields.js';
import { words } from './words.js';

export function MeetingFields({ brief, onChange, meeting }: PartProps & { meeting: Meeting }): ReactNode {
  const { meetings } = brief;
  const change = (fields: Partial<Meeting>): void =>
    onChange({
      ...brief,
      meetings: meetings.map((each) => (each === meeting ? { ...each, ...fields } : each)),
    });
  return (
    <Group
      title={words.meeting(meetings.indexOf(meeting) + 1)}
      onRemove={() => onChange({ ...brief, meetings: meetings.filter((each) => each !== meeting) })}
    >
      <div className={styles.wide}>
        <SpotField label={words.venue} value={meeting.venue} onChange={(venue) => change({ venue })} />
      </div>
      <DateField label={words.date} value={meeting.date} onChange={(date) => change({ date })} />
      <CityField
        label={words.city}
        value={meeting.city}
        onChange={(city) => change({ city, venue: meeting.venue && { ...meeting.venue, at: null } })}
      />
      <TimeField label={words.start} value={meeting.start} onChange={(start) => change({ start })} />
      <TimeField label={words.end} value={meeting.end} onChange={(end) => change({ end })} />
    </Group>
  );
}
