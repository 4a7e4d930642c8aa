import { useMutation, useQuery } from '@tanstack/react-query';
import { Button, Checkbox, Form, Modal, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  pageSchema,
  webhookEventTypeSchema,
  webhookSchema,
  webhookWithSecretSchema,
  type NewWebhook,
  type Webhook,
} from '#contracts';
import { listed } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { AskFirst } from '../trips/ask-first.js';
import styles from './outlets.module.css';
import { OutletForm, OutletRow, OUTLETS_KEY, Panel } from './parts.js';
import { EVENT_NAMES, words } from './words.js';

const webhooksSchema = pageSchema(webhookSchema);

function NewSecret({ id, onSecret }: { id: string; onSecret: (secret: string) => void }): ReactNode {
  const say = useSay();
  const replacing = useMutation({
    mutationFn: async () =>
      onSecret((await api.post(`/webhooks/${id}/secret`, webhookWithSecretSchema)).secret),
  });
  return (
    <AskFirst
      question={words.newSecretQuestion}
      hint={say(words.newSecretHint)}
      answer={words.newSecret}
      mutation={replacing}
    >
      {(ask) => (
        <Button
          size="small"
          onClick={() => {
            replacing.reset();
            ask();
          }}
        >
          {say(words.newSecret)}
        </Button>
      )}
    </AskFirst>
  );
}

function SecretOnce({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const say = useSay();
  const done = (
    <Button type="primary" onClick={onClose}>
      {say(words.done)}
    </Button>
  );
  return (
    <Modal open closable={false} title={say(words.botSecret)} footer={done}>
      <p>{say(words.secretOnce)}</p>
      <Typography.Paragraph copyable className={styles.secret}>
        {secret}
      </Typography.Paragraph>
    </Modal>
  );
}

export function WebhooksPanel(): ReactNode {
  const say = useSay();
  const [form, setForm] = useState<{ webhook: Webhook | null } | null>(null);
  const [secret, setSecret] = useState<string | null>(null);
  const query = useQuery({
    queryKey: [OUTLETS_KEY, 'webhooks'],
    queryFn: () => api.get('/webhooks', webhooksSchema),
  });

  async function save({ events, ...values }: NewWebhook): Promise<void> {
    const body = { ...values, events: events?.length ? events : null };
    if (form?.webhook) await api.patch(`/webhooks/${form.webhook.id}`, webhookSchema, body);
    else setSecret((await api.post('/webhooks', webhookWithSecretSchema, body)).secret);
  }

  return (
    <Panel
      title={words.webhooks}
      action={<Button onClick={() => setForm({ webhook: null })}>{say(words.add)}</Button>}
    >
      <p className={styles.hint}>{say(words.webhooksHint)}</p>
      <QueryState query={query}>
        {({ items }) => (
          <ul>
            {items.map((webhook) => (
              <OutletRow
                key={webhook.id}
                path={`/webhooks/${webhook.id}`}
                name={webhook.name}
                facts={
                  <>
                    <small>{webhook.address}</small>
                    <small>
                      {say(
                        webhook.events
                          ? listed(webhook.events.map((type) => EVENT_NAMES[type]))
                          : words.allEvents,
                      )}
                    </small>
                  </>
                }
                onEdit={() => setForm({ webhook })}
              >
                <NewSecret id={webhook.id} onSecret={setSecret} />
              </OutletRow>
            ))}
          </ul>
        )}
      </QueryState>
      {form && (
        <OutletForm<NewWebhook>
          title={words.webhook}
          initial={{ name: form.webhook?.name, events: form.webhook?.events ?? [] }}
          editing={form.webhook !== null}
          save={save}
          onClose={() => setForm(null)}
        >
          <Form.Item name="events" label={say(words.events)} extra={say(words.eventsHint)}>
            <Checkbox.Group
              className={styles.events}
              options={webhookEventTypeSchema.options.map((value) => ({
                value,
                label: (
                  <>
                    {say(EVENT_NAMES[value])}
                    <code>{value}</code>
                  </>
                ),
              }))}
            />
          </Form.Item>
        </OutletForm>
      )}
      {secret && !form && <SecretOnce secret={secret} onClose={() => setSecret(null)} />}
    </Panel>
  );
}
