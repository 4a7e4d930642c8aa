import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { z } from 'zod';
import {
  costCentreSchema,
  filedRequestSchema,
  REQUEST_LIMITS,
  requestPreviewSchema,
  type NewRequest,
  type RequestDetail,
} from '#contracts';
import { TRIP_LIMITS, type City, type LocalDate, type Words } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { useMe } from '../../shared/session.js';
import { NotFound, QueryState } from '../../shared/states.js';
import { CityField } from '../brief/city-field.js';
import { DateField } from '../brief/fields.js';
import { AmountFields, ChoiceField, CountField, lackOf, moneyOf, TextField, type Typed } from './fields.js';
import { refreshTrips, tripPath, tripQuery, useCurrency } from './queries.js';
import { Outlook } from './request-view.js';
import styles from './trips.module.css';
import { words } from './words.js';

const PAUSE_MS = 300;

interface Values {
  origin: City | null;
  destinations: (City | null)[];
  startDate: LocalDate | null;
  endDate: LocalDate | null;
  purpose: string;
  travellers: number;
  costCentre: string | null;
  cost: Typed;
}

function lackIn({ origin, destinations, startDate, endDate, purpose, cost }: Values): Words | null {
  if (startDate && endDate && endDate < startDate) return words.endsTooSoon;
  return lackOf(
    [
      [words.origin, origin],
      [words.destination, destinations[0]],
      [words.startDate, startDate],
      [words.endDate, endDate],
      [words.purpose, purpose.trim()],
    ],
    cost,
  );
}

function inputOf(values: Values): NewRequest | null {
  const { origin, startDate, endDate, purpose, travellers, costCentre, cost } = values;
  const [destination, ...moreDestinations] = values.destinations.flatMap((city) => city?.id ?? []);
  if (lackIn(values) || !origin || !destination || !startDate || !endDate) return null;
  const route = { origin: origin.id, destination, moreDestinations };
  return { ...route, startDate, endDate, purpose, travellers, costCentre, estimatedCost: moneyOf(cost) };
}

/** The text, once it has stopped changing. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function RequestFields({
  values,
  edit,
}: {
  values: Values;
  edit: (change: Partial<Values>) => void;
}): ReactNode {
  const say = useSay();
  const { destinations } = values;
  const centres = useQuery({
    queryKey: ['cost-centres', 'choices'],
    queryFn: () => api.get('/cost-centres', z.object({ items: z.array(costCentreSchema) })),
  });
  return (
    <div className={styles.fields}>
      <CityField label={words.origin} value={values.origin} onChange={(origin) => edit({ origin })} />
      {destinations.map((city, index) => (
        <CityField
          key={index}
          label={index === 0 ? words.destination : words.nextCity(index + 1)}
          value={city}
          onChange={(chosen) => edit({ destinations: destinations.with(index, chosen) })}
        />
      ))}
      <div className={`${styles.wide} ${styles.line}`}>
        {destinations.length < TRIP_LIMITS.legs && (
          <Button size="small" onClick={() => edit({ destinations: [...destinations, null] })}>
            {say(words.addCity)}
          </Button>
        )}
        {destinations.length > 1 && (
          <Button size="small" onClick={() => edit({ destinations: destinations.slice(0, -1) })}>
            {say(words.removeCity)}
          </Button>
        )}
      </div>
      <DateField
        label={words.startDate}
        value={values.startDate}
        onChange={(startDate) => edit({ startDate })}
      />
      <DateField label={words.endDate} value={values.endDate} onChange={(endDate) => edit({ endDate })} />
      <div className={styles.wide}>
        <TextField
          label={words.purpose}
          longest={REQUEST_LIMITS.characters}
          value={values.purpose}
          onChange={(purpose) => edit({ purpose })}
        />
      </div>
      <CountField
        label={words.travellers}
        value={values.travellers}
        onChange={(travellers) => edit({ travellers })}
      />
      <ChoiceField
        label={words.costCentre}
        none={words.ownCostCentre}
        options={
          centres.data?.items.map(({ code, name }) => ({ value: code, label: `${code} ${name}` })) ?? []
        }
        value={values.costCentre}
        onChange={(costCentre) => edit({ costCentre })}
      />
      <AmountFields label={words.estimatedCost} value={values.cost} onChange={(cost) => edit({ cost })} />
    </div>
  );
}

function RequestForm({ request: latest }: { request?: RequestDetail }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const navigate = useNavigate();
  const { baseCity } = useMe();
  const currency = useCurrency();
  // A change is made on the revision that the form opened with, whatever is fetched later.
  const [request] = useState(latest);
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values: Values = {
    ...(request ?? {
      origin: baseCity,
      destinations: [null],
      startDate: null,
      endDate: null,
      purpose: '',
      travellers: 1,
      costCentre: null,
    }),
    cost: request?.cost?.toJSON() ?? { amount: '', currency },
    ...edits,
  };
  const input = inputOf(values);
  const asked = JSON.stringify(input);
  const { data: preview, error: refusal } = useQuery({
    queryKey: ['request-preview', request?.id, asked, language],
    queryFn: () =>
      api.post('/travel-requests/preview', requestPreviewSchema, { ...input, requestId: request?.id }),
    enabled: useSettled(asked) === asked && input !== null,
    gcTime: 0,
  });
  const filing = useMutation({
    mutationFn: () =>
      request
        ? api.patch(`/travel-requests/${request.id}`, filedRequestSchema, {
            ...input,
            revision: request.revision,
          })
        : api.post('/travel-requests', filedRequestSchema, input),
    onSuccess: async ({ id }) => {
      await refreshTrips();
      await navigate(tripPath(id), { replace: true });
    },
  });
  const lack = lackIn(values);
  const error = filing.error ?? refusal;
  const ready = preview !== undefined && preview.outcome !== 'blocked' && preview.outcome !== 'unchanged';
  return (
    <form
      className={styles.column}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && !filing.isPending) filing.mutate();
      }}
    >
      <div className={`card ${styles.panel}`}>
        <RequestFields
          values={values}
          edit={(change) => {
            filing.reset();
            setEdits({ ...edits, ...change });
          }}
        />
      </div>
      <div className={`card ${styles.panel}`} aria-live="polite">
        {preview ? <Outlook preview={preview} /> : !refusal && <p>{say(lack ?? words.checking)}</p>}
        {error && <Alert showIcon type="error" title={error.message} />}
        <div className={styles.line}>
          <Button type="primary" htmlType="submit" disabled={!ready} loading={filing.isPending}>
            {say(preview?.conflicts.length ? words.submitAnyway : words.submit)}
          </Button>
          <Button onClick={() => void navigate(request ? tripPath(request.id) : '/trips')}>
            {say(words.cancel)}
          </Button>
        </div>
      </div>
    </form>
  );
}

export function NewRequestPage(): ReactNode {
  return (
    <Page title={useSay()(words.newRequest)}>
      <RequestForm />
    </Page>
  );
}

export function ChangeRequestPage(): ReactNode {
  const query = useQuery(tripQuery(useParams().id ?? ''));
  return (
    <Page title={useSay()(words.changeRequest)}>
      <QueryState query={query}>
        {({ request }) => (request ? <RequestForm request={request} /> : <NotFound />)}
      </QueryState>
    </Page>
  );
}
