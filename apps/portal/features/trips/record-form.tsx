import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { bookingSchema } from '#contracts';
import {
  className,
  type City,
  type ClockTime,
  type LocalDate,
  type Mode,
  type TravelClass,
  type Words,
} from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { useMe } from '../../shared/session.js';
import { CityField } from '../brief/city-field.js';
import { DateField, TimeField } from '../brief/fields.js';
import { AmountFields, ChoiceField, CountField, lackOf, moneyOf, TextField, type Typed } from './fields.js';
import { refreshTrips, tripPath, useCurrency } from './queries.js';
import styles from './trips.module.css';
import { kindWords, words } from './words.js';

const CLASSES: Record<Mode, TravelClass[]> = {
  train: [
    'second',
    'first',
    'business',
    'hard_sleeper',
    'soft_sleeper',
    'hard_seat',
    'soft_seat',
    'standing',
  ],
  flight: ['economy', 'premium_economy', 'business', 'first'],
};

interface Values {
  kind: Mode | 'hotel';
  number: string;
  travelClass: TravelClass | null;
  from: City | null;
  to: City | null;
  /** Of the departure, or of the check-in. */
  date: LocalDate | null;
  departTime: ClockTime | null;
  arriveTime: ClockTime | null;
  hotel: string;
  checkOut: LocalDate | null;
  quantity: number;
  price: Typed;
  reference: string;
}

interface FieldsProps {
  values: Values;
  edit: (change: Partial<Values>) => void;
}

function neededIn({ kind, number, from, to, date, checkOut }: Values): [Words, unknown][] {
  return kind === 'hotel'
    ? [
        [words.city, to],
        [words.checkIn, date],
        [words.checkOut, checkOut],
      ]
    : [
        [words.origin, from],
        [words.destination, to],
        [words.date, date],
        [words.number, number.trim()],
      ];
}

function bodyOf(values: Values): object {
  const { kind, number, travelClass, from, to, date, departTime, arriveTime, hotel, checkOut } = values;
  const item =
    kind === 'hotel'
      ? { kind: 'stay', city: to?.id, hotel: hotel.trim() || null, checkIn: date, checkOut }
      : {
          kind: 'leg',
          mode: kind,
          number,
          class: travelClass,
          from: from?.id,
          to: to?.id,
          date,
          departTime,
          arriveTime,
        };
  return {
    ...item,
    quantity: values.quantity,
    price: moneyOf(values.price),
    reference: values.reference.trim() || null,
  };
}

function LegFields({ mode, values, edit }: FieldsProps & { mode: Mode }): ReactNode {
  const say = useSay();
  return (
    <>
      <CityField label={words.origin} value={values.from} onChange={(from) => edit({ from })} />
      <CityField label={words.destination} value={values.to} onChange={(to) => edit({ to })} />
      <DateField label={words.date} value={values.date} onChange={(date) => edit({ date })} />
      <TextField
        label={words.number}
        longest={12}
        value={values.number}
        onChange={(number) => edit({ number })}
      />
      <TimeField
        label={words.departTime}
        value={values.departTime}
        onChange={(departTime) => edit({ departTime })}
      />
      <TimeField
        label={words.arriveTime}
        value={values.arriveTime}
        onChange={(arriveTime) => edit({ arriveTime })}
      />
      <div className={styles.wide}>
        <ChoiceField
          label={words.travelClass}
          none={words.notStated}
          options={CLASSES[mode].map((value) => ({ value, label: say(className(mode, value)) }))}
          value={values.travelClass}
          onChange={(travelClass) => edit({ travelClass })}
        />
      </div>
    </>
  );
}

function StayFields({ values, edit }: FieldsProps): ReactNode {
  return (
    <>
      <CityField label={words.city} value={values.to} onChange={(to) => edit({ to })} />
      <TextField
        label={words.hotel}
        longest={200}
        value={values.hotel}
        onChange={(hotel) => edit({ hotel })}
      />
      <DateField label={words.checkIn} value={values.date} onChange={(date) => edit({ date })} />
      <DateField label={words.checkOut} value={values.checkOut} onChange={(checkOut) => edit({ checkOut })} />
    </>
  );
}

export function RecordPage(): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const requestId = useSearchParams()[0].get('request');
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values: Values = {
    ...{ kind: 'train', number: '', travelClass: null, from: useMe().baseCity, to: null, date: null },
    ...{ departTime: null, arriveTime: null, hotel: '', checkOut: null, quantity: 1, reference: '' },
    price: { amount: '', currency: useCurrency() },
    ...edits,
  };
  const edit = (change: Partial<Values>): void => setEdits({ ...edits, ...change });
  const recording = useMutation({
    mutationFn: () => api.post('/bookings/elsewhere', bookingSchema, { ...bodyOf(values), requestId }),
    onSuccess: async ({ id }) => {
      await refreshTrips();
      await navigate(tripPath(requestId ?? id), { replace: true });
    },
  });
  const lack = lackOf(neededIn(values), values.price);
  return (
    <Page title={say(words.recordBooking)}>
      <form
        className={styles.column}
        onSubmit={(event) => {
          event.preventDefault();
          if (!lack && !recording.isPending) recording.mutate();
        }}
      >
        <div className={`card ${styles.panel}`}>
          <p>{say(words.recordHint)}</p>
          <Radio.Group
            aria-label={say(words.kind)}
            options={Object.entries(kindWords).map(([value, name]) => ({ value, label: say(name) }))}
            value={values.kind}
            onChange={({ target }) => edit({ kind: target.value as Values['kind'], travelClass: null })}
          />
          <div className={styles.fields}>
            {values.kind === 'hotel' ? (
              <StayFields values={values} edit={edit} />
            ) : (
              <LegFields mode={values.kind} values={values} edit={edit} />
            )}
            <AmountFields
              label={words.totalPrice}
              value={values.price}
              onChange={(price) => edit({ price })}
            />
            <CountField
              label={words.quantity}
              value={values.quantity}
              onChange={(quantity) => edit({ quantity })}
            />
            <TextField
              label={words.reference}
              longest={200}
              value={values.reference}
              onChange={(reference) => edit({ reference })}
            />
          </div>
          {recording.error && <Alert showIcon type="error" title={recording.error.message} />}
          <div className={styles.line}>
            <Button type="primary" htmlType="submit" disabled={lack !== null} loading={recording.isPending}>
              {say(words.record)}
            </Button>
            <Button onClick={() => void navigate(requestId ? tripPath(requestId) : '/trips')}>
              {say(words.cancel)}
            </Button>
            <small aria-live="polite">{lack && say(lack)}</small>
          </div>
        </div>
      </form>
    </Page>
  );
}
