import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Form, Input } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { ownSignOnSchema, type PasswordChange } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { useInstall } from '../../shared/session.js';
import { Editor, Panel } from '../preferences/parts.js';
import { NewPasswordFields } from '../sign-in/new-password-fields.js';
import styles from './account.module.css';
import { words } from './words.js';

export function PasswordPanel(): ReactNode {
  const say = useSay();
  const form = useId();
  const [open, setOpen] = useState(false);
  const own = useQuery({ queryKey: ['own-sign-on'], queryFn: () => api.get('/me/sign-on', ownSignOnSchema) });
  const without = useInstall()?.signOn.passwords === false || own.data?.hasPassword === false;
  const change = useMutation({
    mutationFn: ({ current, password }: PasswordChange) =>
      api.put('/me/password', z.unknown(), { current, password }),
    onSuccess: () => setOpen(false),
  });
  const begin = (): void => {
    change.reset();
    setOpen(true);
  };
  return (
    <Panel
      title={say(words.password)}
      hint={say(without ? words.noPassword : words.passwordHint)}
      action={!without && <Button onClick={begin}>{say(words.changePassword)}</Button>}
    >
      {change.isSuccess && (
        <div className={styles.note}>
          <Alert type="success" showIcon title={say(words.changed)} />
        </div>
      )}
      {open && (
        <Editor title={say(words.changePassword)} form={form} saving={change} onClose={() => setOpen(false)}>
          <Form id={form} layout="vertical" requiredMark={false} onFinish={change.mutate}>
            <Form.Item
              name="current"
              label={say(words.current)}
              rules={[{ required: true, message: say(words.currentMissing) }]}
            >
              <Input autoFocus type="password" autoComplete="current-password" />
            </Form.Item>
            <NewPasswordFields />
          </Form>
        </Editor>
      )}
    </Panel>
  );
}
