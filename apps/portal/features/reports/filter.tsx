import { Checkbox, Input, Select } from 'antd';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { LocalDate } from '#travel';
import { useSay } from '../../shared/language.js';
import styles from './reports.module.css';
import { words } from './words.js';

const PRESETS = ['lastTwelve', 'thisYear', 'thisMonth', 'lastMonth'] as const;
type Days = Record<'from' | 'to', LocalDate>;

function daysOf(preset: (typeof PRESETS)[number], today: LocalDate): Days {
  const month = DateTime.fromISO(today, { zone: 'utc' }).startOf('month');
  const dayOf = (date: DateTime): LocalDate => date.toISODate() ?? today;
  if (preset === 'lastMonth')
    return { from: dayOf(month.minus({ months: 1 })), to: dayOf(month.minus({ days: 1 })) };
  const firsts = {
    lastTwelve: month.minus({ months: 11 }),
    thisYear: month.startOf('year'),
    thisMonth: month,
  };
  return { from: dayOf(firsts[preset]), to: today };
}

/** A year that is being typed passes through 0002 and 0020, which are shown but not asked for. */
function DayField({
  label,
  day,
  onChange,
}: {
  label: string;
  day: LocalDate;
  onChange: (day: LocalDate) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className={styles.field}>
      {label}
      <Input
        type="date"
        max="9999-12-31"
        value={typed ?? day}
        onBlur={() => setTyped(null)}
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (value >= '1970') onChange(value);
        }}
      />
    </label>
  );
}

/** It lives in the address, so that a report can be sent to a colleague. `today` is the server's. */
export function Filter({ today, dated }: { today: LocalDate; dated: boolean }): ReactNode {
  const say = useSay();
  const [parameters, setParameters] = useSearchParams();
  const asked = Object.fromEntries(parameters);
  const days = { ...daysOf('lastTwelve', today), ...asked };
  const change = (changes: Record<string, string>): void =>
    setParameters({ ...asked, ...changes }, { replace: true });
  const preset = PRESETS.find((each) => {
    const { from, to } = daysOf(each, today);
    return from === days.from && to === days.to;
  });
  return (
    <div className={styles.fields}>
      {dated && (
        <>
          {(['from', 'to'] as const).map((end) => (
            <DayField
              key={end}
              label={say(words[end])}
              day={days[end]}
              onChange={(day) => change({ ...days, [end]: day })}
            />
          ))}
          <div className={styles.field}>
            <Select
              aria-label={say(words.period)}
              placeholder={say(words.chosenDays)}
              value={preset}
              options={PRESETS.map((value) => ({ value, label: say(words[value]) }))}
              onChange={(chosen) => change(daysOf(chosen, today))}
            />
          </div>
        </>
      )}
      <Checkbox
        className={styles.check}
        checked={asked.realOnly === 'true'}
        onChange={({ target }) => change({ realOnly: String(target.checked) })}
      >
        {say(words.realOnly)}
      </Checkbox>
    </div>
  );
}
