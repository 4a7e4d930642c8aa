import { Checkbox, InputNumber, Slider } from 'antd';
import { useId, type ReactNode } from 'react';
import { TRIP_LIMITS, weightsSchema, type TripBrief } from '#travel';
import { useSay } from '../../shared/language.js';
import styles from './brief.module.css';
import { CityField } from './city-field.js';
import { DateField, Field, Group, MoneyField, SpotField, type PartProps } from './fields.js';
import { weightWords, words } from './words.js';

const EVEN = { time: 25, price: 25, preference: 25, comfort: 25 };

export function HotelFields({ brief, onChange, currency }: PartProps & { currency: string }): ReactNode {
  const say = useSay();
  const { lodging, openStay, legs } = brief;
  const change = (fields: Partial<TripBrief['lodging']>): void =>
    onChange({ ...brief, lodging: { ...lodging, ...fields } });
  const changeStay = (fields: Partial<TripBrief['openStay']>): void =>
    onChange({ ...brief, nights: null, openStay: openStay && { ...openStay, ...fields } });
  return (
    <Group title={words.hotel}>
      {legs.length > 0 && (
        <Checkbox
          className={styles.wide}
          checked={lodging.wanted}
          onChange={({ target }) => change({ wanted: target.checked })}
        >
          {say(words.hotelWanted)}
        </Checkbox>
      )}
      {openStay && legs.length === 0 && (
        <div className={styles.wide}>
          <CityField label={words.city} value={openStay.city} onChange={(city) => changeStay({ city })} />
        </div>
      )}
      {openStay && lodging.wanted && (
        <>
          <DateField
            label={words.checkIn}
            value={openStay.checkIn}
            onChange={(checkIn) => changeStay({ checkIn })}
          />
          <DateField
            label={words.checkOut}
            value={openStay.checkOut}
            onChange={(checkOut) => changeStay({ checkOut })}
          />
        </>
      )}
      {lodging.wanted && (
        <>
          <SpotField label={words.near} value={lodging.near} onChange={(near) => change({ near })} />
          <MoneyField
            label={words.maxNightly}
            value={lodging.maxNightly}
            currency={currency}
            onChange={(maxNightly) => change({ maxNightly })}
          />
        </>
      )}
    </Group>
  );
}

export function PartyFields({ brief, onChange, currency }: PartProps & { currency: string }): ReactNode {
  const id = useId();
  return (
    <Group title={words.party}>
      <Field id={id} label={words.travellers} note={brief.companions.map(({ name }) => name).join(', ')}>
        <InputNumber
          id={id}
          min={1}
          max={TRIP_LIMITS.travellers}
          precision={0}
          value={brief.travellers}
          onChange={(count) => count && onChange({ ...brief, travellers: Math.round(count) })}
        />
      </Field>
      <MoneyField
        label={words.budget}
        value={brief.budget}
        currency={currency}
        onChange={(budget) => onChange({ ...brief, budget })}
      />
    </Group>
  );
}

export function WeightFields({ brief, onChange }: PartProps): ReactNode {
  const say = useSay();
  const { weights } = brief;
  return (
    <Group title={words.weights}>
      <Checkbox
        className={styles.wide}
        checked={weights !== null}
        onChange={({ target }) => onChange({ ...brief, weights: target.checked ? EVEN : null })}
      >
        {say(words.ownWeights)}
      </Checkbox>
      {weights &&
        weightsSchema.keyof().options.map((name) => (
          <div key={name}>
            <small>
              {say(weightWords[name])} <strong>{weights[name]}</strong>
            </small>
            <Slider
              step={5}
              tooltip={{ open: false }}
              ariaLabelForHandle={say(weightWords[name])}
              value={weights[name]}
              onChange={(weight) => onChange({ ...brief, weights: { ...weights, [name]: weight } })}
            />
          </div>
        ))}
    </Group>
  );
}
