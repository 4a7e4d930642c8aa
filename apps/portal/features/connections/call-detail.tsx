import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { replaySchema, supplierCallDetailSchema, type Replay, type SupplierCall } from '#contracts';
import { className, type Offer } from '#travel';
import { api } from '../../shared/api.js';
import { Clock, Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { Failure } from '../preferences/parts.js';
import styles from './connections.module.css';
import { replayWords, words } from './words.js';

/** In characters. A search's answer can run to megabytes. */
const MOST_SHOWN = 20_000;
const TONES = { ok: 'success', empty: 'info', partial: 'warning', failed: 'error' } as const;

interface MessageProps {
  title: string;
  firstLine: string;
  headers: Record<string, string>;
  body: string;
}

function Message({ title, firstLine, headers, body }: MessageProps): ReactNode {
  const say = useSay();
  const head = [firstLine, ...Object.entries(headers).map((header) => header.join(': '))];
  return (
    <div>
      <strong>{title}</strong>
      <pre tabIndex={0}>{`${head.join('\n')}\n\n${body.slice(0, MOST_SHOWN)}`}</pre>
      {body.length > MOST_SHOWN && <small>{say(words.shortened)}</small>}
    </div>
  );
}

function OfferLine({ offer }: { offer: Offer }): ReactNode {
  const say = useSay();
  if (offer.kind === 'room') {
    const [rate] = offer.nights;
    return (
      <li>
        <span>
          {offer.hotel.name} · {offer.room}
        </span>
        {rate && <Price of={rate.price} />}
      </li>
    );
  }
  return (
    <li>
      <span>
        {offer.number} · {offer.from.name} <Clock at={offer.depart} /> → {offer.to.name}{' '}
        <Clock at={offer.arrive} since={offer.depart} /> · {say(className(offer.mode, offer.class))}
      </span>
      <Price of={offer.price} />
    </li>
  );
}

function Replayed({ replay: { kind, status, notice, offers } }: { replay: Replay }): ReactNode {
  const say = useSay();
  const parts = [
    replayWords[status],
    ...(kind === 'test' ? [] : [words.offers(offers.length)]),
    ...(notice ? [notice] : []),
  ];
  return (
    <>
      <Alert showIcon role="status" type={TONES[status]} title={parts.map(say).join(' · ')} />
      {offers.length > 0 && (
        <ul className={styles.offers} tabIndex={0}>
          {offers.map((offer) => (
            <OfferLine key={offer.id} offer={offer} />
          ))}
        </ul>
      )}
    </>
  );
}

export function CallDetail({ call: { id, traceId, fault, enquiry } }: { call: SupplierCall }): ReactNode {
  const [say, path] = [useSay(), `/supplier-calls/${id}`];
  const query = useQuery({
    queryKey: ['supplier-calls', id],
    queryFn: () => api.get(path, supplierCallDetailSchema),
  });
  const replaying = useMutation({ mutationFn: () => api.post(`${path}/replay`, replaySchema) });
  return (
    <div className={styles.detail}>
      {traceId && (
        <small>
          {say(words.traceId)} <code>{traceId}</code>
        </small>
      )}
      {fault && <p>{say(fault)}</p>}
      <QueryState query={query}>
        {({ request, response }) => (
          <>
            <Message {...request} title={say(words.request)} firstLine={`${request.method} ${request.url}`} />
            {response && (
              <Message {...response} title={say(words.response)} firstLine={`HTTP ${response.status}`} />
            )}
          </>
        )}
      </QueryState>
      {enquiry && (
        <div className={styles.actions}>
          <Button loading={replaying.isPending} onClick={() => replaying.mutate()}>
            {say(words.replay)}
          </Button>
          <small>{say(words.replayHint)}</small>
        </div>
      )}
      <Failure of={replaying.error} />
      {replaying.data && <Replayed replay={replaying.data} />}
    </div>
  );
}
