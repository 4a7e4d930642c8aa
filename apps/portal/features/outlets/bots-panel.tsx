import { useQuery } from '@tanstack/react-query';
import { Button, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { botSchema, pageSchema, type Bot, type NewBot } from '#contracts';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { dotted } from '../plan/items.js';
import styles from './outlets.module.css';
import { OutletForm, OutletRow, OUTLETS_KEY, Panel } from './parts.js';
import { vendorWords, words } from './words.js';

const botsSchema = pageSchema(botSchema);
const LANGUAGES = [
  { value: 'zh', label: '中文' },
  { value: 'en', label: 'English' },
];

function save(bot: Bot | null, { secret: typed, ...values }: NewBot): Promise<Bot> {
  if (!bot) return api.post('/group-bots', botSchema, { ...values, secret: typed });
  const blank = values.address ? null : undefined;
  return api.patch(`/group-bots/${bot.id}`, botSchema, { ...values, secret: typed?.trim() ? typed : blank });
}

function BotForm({ bot, onClose }: { bot: Bot | null; onClose: () => void }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  return (
    <OutletForm<NewBot>
      title={words.bot}
      initial={{ name: bot?.name, language: bot?.language ?? language }}
      editing={bot !== null}
      addressHint={words.botAddressHint}
      save={(values) => save(bot, values)}
      onClose={onClose}
    >
      <Form.Item
        name="secret"
        label={say(words.botSecret)}
        extra={say(bot ? words.newAddressNewSecret : words.botSecretHint)}
      >
        <Input type="password" autoComplete="new-password" />
      </Form.Item>
      <Form.Item name="language" label={say(words.language)}>
        <Radio.Group aria-label={say(words.language)} options={LANGUAGES} />
      </Form.Item>
    </OutletForm>
  );
}

export function BotsPanel(): ReactNode {
  const say = useSay();
  const [form, setForm] = useState<{ bot: Bot | null } | null>(null);
  const query = useQuery({
    queryKey: [OUTLETS_KEY, 'bots'],
    queryFn: () => api.get('/group-bots', botsSchema),
  });
  return (
    <Panel
      title={words.bots}
      action={<Button onClick={() => setForm({ bot: null })}>{say(words.add)}</Button>}
    >
      <p className={styles.hint}>{say(words.botsHint)}</p>
      <QueryState query={query}>
        {({ items }) => (
          <ul>
            {items.map((bot) => (
              <OutletRow
                key={bot.id}
                path={`/group-bots/${bot.id}`}
                name={bot.name}
                facts={
                  <small>
                    {dotted([say(vendorWords[bot.vendor]), bot.host, bot.signed ? say(words.signed) : null])}
                  </small>
                }
                onEdit={() => setForm({ bot })}
              />
            ))}
          </ul>
        )}
      </QueryState>
      {form && <BotForm bot={form.bot} onClose={() => setForm(null)} />}
    </Panel>
  );
}
