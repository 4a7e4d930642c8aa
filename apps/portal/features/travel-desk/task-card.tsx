import { useMutation, useQuery } from '@tanstack/react-query';
import { Button, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { deskTaskSchema, namedPersonSchema, pageSchema, type DeskTask } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { Fact } from '../../shared/fact.js';
import { Moment, Price } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import styles from '../booking/booking.module.css';
import { ItemRow } from '../booking/parts.js';
import { dotted } from '../plan/items.js';
import { Failure } from '../preferences/parts.js';
import { CloseDialog } from './close-dialog.js';
import { refreshTasks } from './queries.js';
import { fieldWords, payerWords, words } from './words.js';

function Closure({ task: { resolution, closedBy, closedAt } }: { task: DeskTask }): ReactNode {
  const say = useSay();
  const { reference, price, fee, note, paidBy } = resolution ?? {};
  return (
    <dl className={styles.facts}>
      {reference && <Fact name={fieldWords.reference}>{reference}</Fact>}
      {price && (
        <Fact name={fieldWords.price}>
          <Price of={price} />
        </Fact>
      )}
      {fee && (
        <Fact name={fieldWords.fee}>
          <Price of={fee} />
        </Fact>
      )}
      {paidBy && <Fact name={words.paidBy}>{say(payerWords[paidBy])}</Fact>}
      {note && <Fact name={fieldWords.note}>{note}</Fact>}
      {closedBy && <Fact name={words.closedBy}>{closedBy.name}</Fact>}
      {closedAt && (
        <Fact name={words.closedAt}>
          <Moment at={closedAt} />
        </Fact>
      )}
    </dl>
  );
}

function Handling({ task }: { task: DeskTask }): ReactNode {
  const [say, me] = [useSay(), useMe()];
  const [closing, setClosing] = useState(false);
  const owners = useQuery({
    queryKey: ['desk-owners'],
    queryFn: () => api.get('/travel-desk/owners', pageSchema(namedPersonSchema)),
  });
  const handOver = useMutation({
    mutationFn: (ownerId: string) =>
      api.post(`/travel-desk/tasks/${task.id}/takeover`, deskTaskSchema, { ownerId }),
    onSuccess: refreshTasks,
  });
  return (
    <footer className={styles.stack}>
      <Failure of={handOver.error ?? owners.error} />
      <div className={styles.split}>
        <Select
          labelInValue
          className={styles.people}
          aria-label={say(words.owner)}
          prefix={<small>{say(words.owner)}</small>}
          placeholder={say(words.nobody)}
          loading={owners.isPending}
          options={owners.data?.items.map(({ id, name }) => ({ value: id, label: name }))}
          value={task.owner && { value: task.owner.id, label: task.owner.name }}
          onChange={(chosen) => handOver.mutate(chosen.value)}
        />
        <div className={styles.buttons}>
          {task.owner?.id !== me.id && (
            <Button loading={handOver.isPending} onClick={() => handOver.mutate(me.id)}>
              {say(words.take)}
            </Button>
          )}
          <Button type="primary" onClick={() => setClosing(true)}>
            {say(words.close)}
          </Button>
        </div>
      </div>
      {closing && <CloseDialog task={task} onClose={() => setClosing(false)} />}
    </footer>
  );
}

export function TaskCard({ task }: { task: DeskTask }): ReactNode {
  const say = useSay();
  const { title, detail, item, amount, travellers, resolution, overdue } = task;
  const open = task.status === 'open';
  return (
    <article className={`card ${styles.card}`} aria-label={say(title)}>
      <header className={styles.stack}>
        <h2>{say(title)}</h2>
        <div className={styles.line}>
          {overdue && <Badge tone="bad">{say(words.overdue)}</Badge>}
          {open ? (
            <small>
              {say(words.due)} <Moment at={task.dueAt} />
            </small>
          ) : (
            <Badge tone={resolution?.outcome === 'done' ? 'good' : 'neutral'}>
              {say(words[resolution?.outcome ?? 'settledItself'])}
            </Badge>
          )}
          {task.sandbox && <SandboxBadge />}
        </div>
        <p>{say(detail)}</p>
      </header>
      {(item ?? amount ?? travellers[0]) && (
        <div className={styles.items}>
          {item && (
            <ul className={styles.items}>
              <ItemRow of={{ item, price: amount, quantity: 1 }} />
            </ul>
          )}
          <dl className={styles.facts}>
            {travellers.length > 0 && (
              <Fact name={words.travellers}>{dotted(travellers.map(({ name }) => name))}</Fact>
            )}
            {amount && !item && (
              <Fact name={words.amount}>
                <Price of={amount} />
              </Fact>
            )}
          </dl>
        </div>
      )}
      {open ? <Handling task={task} /> : <Closure task={task} />}
    </article>
  );
}
