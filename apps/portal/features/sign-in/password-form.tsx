import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Flex, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { tokenSchema, type loginSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { useInstall } from '../../shared/session.js';
import styles from './sign-in.module.css';
import { words } from './words.js';

type Login = z.infer<typeof loginSchema>;

export function PasswordForm({ onForgotten }: { onForgotten: () => void }): ReactNode {
  const say = useSay();
  const install = useInstall();
  const samples = install?.sampleAccounts ?? [];
  const [form] = Form.useForm<Login>();
  const signIn = useMutation({
    mutationFn: (login: Login) => api.post('/auth/login', tokenSchema, login),
    // Whatever was fetched before may be another person's.
    onSuccess: () => queryClient.resetQueries(),
  });
  const pickSample = (email: string): void => {
    form.setFields([{ name: 'email', value: email, errors: [] }]);
    form.focusField('password');
  };
  return (
    <>
      <Form form={form} layout="vertical" requiredMark={false} onFinish={signIn.mutate}>
        <Form.Item
          name="email"
          label={say(words.email)}
          rules={[{ required: true, whitespace: true, message: say(words.emailMissing) }]}
        >
          <Input size="large" autoFocus inputMode="email" autoComplete="username" autoCapitalize="none" />
        </Form.Item>
        <Form.Item
          name="password"
          label={say(words.password)}
          rules={[{ required: true, message: say(words.passwordMissing) }]}
        >
          <Input size="large" type="password" autoComplete="current-password" />
        </Form.Item>
        <Flex vertical gap={16}>
          {signIn.error && <Alert type="error" showIcon title={signIn.error.message} />}
          <Button
            type={install?.signOn.provider ? 'default' : 'primary'}
            size="large"
            htmlType="submit"
            block
            loading={signIn.isPending}
          >
            {say(words.signIn)}
          </Button>
          <Button type="link" onClick={onForgotten}>
            {say(words.forgotten)}
          </Button>
        </Flex>
      </Form>
      {samples.length > 0 && (
        <section className={styles.samples}>
          <h2>{say(words.samples)}</h2>
          <div>
            {samples.map((email) => (
              <Button key={email} onClick={() => pickSample(email)}>
                {email}
              </Button>
            ))}
          </div>
          <small>{say(words.samplesHint)}</small>
        </section>
      )}
    </>
  );
}
