import { Checkbox, Select } from 'antd';
import { useId, type ReactNode } from 'react';
import { modeSchema, type BriefLeg } from '#travel';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { dotted } from '../plan/items.js';
import { briefWords } from '../plan/words.js';
import styles from './brief.module.css';
import { CityField } from './city-field.js';
import { withDestination, withLeg, withOrigin, withoutLeg } from './edits.js';
import { DateField, Field, Group, TimeField, type PartProps } from './fields.js';
import { words } from './words.js';

const HOURS = ['departAfter', 'departBefore', 'arriveBy'] as const;

export function LegFields({
  brief,
  onChange,
  leg,
  index,
}: PartProps & { leg: BriefLeg; index: number }): ReactNode {
  const say = useSay();
  const id = useId();
  const change = (fields: Partial<BriefLeg>): void => onChange(withLeg(brief, index, fields));
  const hours = HOURS.map((hour) => leg[hour] && say(briefWords[hour](leg[hour])));
  return (
    <Group
      title={words.leg(index + 1)}
      onRemove={index > 0 ? () => onChange(withoutLeg(brief, index)) : undefined}
    >
      <CityField
        label={words.from}
        value={leg.from}
        onChange={(city) => onChange(withOrigin(brief, index, city))}
      />
      <CityField
        label={words.to}
        value={leg.to}
        onChange={(city) => onChange(withDestination(brief, index, city))}
      />
      <DateField label={words.date} value={leg.date} onChange={(date) => change({ date })} />
      <Field id={id} label={words.mode} note={leg.service}>
        <Select
          id={id}
          value={leg.mode ?? 'any'}
          options={[
            { value: 'any', label: say(words.anyMode) },
            ...modeSchema.options.map((value) => ({ value, label: say(words[value]) })),
          ]}
          onChange={(mode) => change({ mode: modeSchema.safeParse(mode).data ?? null })}
        />
      </Field>
      {leg.mode === 'train' && (
        <Checkbox
          className={styles.wide}
          checked={leg.highSpeed}
          onChange={({ target }) => change({ highSpeed: target.checked })}
        >
          {say(words.highSpeed)}
        </Checkbox>
      )}
      <div className={styles.wide}>
        <Fold
          summary={dotted([say(words.hours), ...hours, leg.eveningBefore && say(briefWords.eveningBefore)])}
        >
          <div className={styles.fields}>
            {HOURS.map((hour) => (
              <TimeField
                key={hour}
                label={words[hour]}
                value={leg[hour]}
                onChange={(time) => change({ [hour]: time })}
              />
            ))}
            <Checkbox
              className={styles.wide}
              checked={leg.eveningBefore}
              onChange={({ target }) => change({ eveningBefore: target.checked })}
            >
              {say(words.eveningBefore)}
            </Checkbox>
          </div>
        </Fold>
      </div>
    </Group>
  );
}
