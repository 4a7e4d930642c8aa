import { useQuery } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { mailStateSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { QueryState } from '../../shared/states.js';
import styles from './outlets.module.css';
import { OUTLETS_KEY, Panel, TrialResult, useTrial } from './parts.js';
import { words } from './words.js';

function MailTest(): ReactNode {
  const [say, me] = [useSay(), useMe()];
  const [to, setTo] = useState(me.sample ? '' : me.email);
  const trial = useTrial('/mail');
  return (
    <>
      <form
        className={styles.inline}
        onSubmit={(event) => {
          event.preventDefault();
          trial.mutate({ to });
        }}
      >
        <label className={styles.inline}>
          {say(words.testTo)}
          <Input
            required
            className={styles.to}
            type="email"
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
        </label>
        <Button htmlType="submit" loading={trial.isPending}>
          {say(words.test)}
        </Button>
      </form>
      <TrialResult trial={trial} />
    </>
  );
}

export function MailPanel(): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: [OUTLETS_KEY, 'mail'],
    queryFn: () => api.get('/mail', mailStateSchema),
  });
  const smtp = query.data?.smtp;
  const badges = query.data && (
    <div className={styles.inline}>
      {smtp && !smtp.encrypted && <Badge tone="warning">{say(words.unencrypted)}</Badge>}
      <Badge tone={smtp ? 'good' : 'neutral'}>{say(smtp ? words.on : words.off)}</Badge>
    </div>
  );
  return (
    <Panel title={words.mail} action={badges}>
      <QueryState query={query}>
        {() => (
          <p className={styles.hint}>
            {say(smtp ? words.mailOn(smtp.from, `${smtp.host}:${smtp.port}`) : words.mailOff)}
          </p>
        )}
      </QueryState>
      {smtp && <MailTest />}
    </Panel>
  );
}
