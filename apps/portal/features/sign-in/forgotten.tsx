import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Flex, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { ResetRequest } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { useInstall } from '../../shared/session.js';
import { words } from './words.js';

export function Forgotten(): ReactNode {
  const say = useSay();
  const mailOff = useInstall()?.signOn.mail === false;
  const asking = useMutation({
    mutationFn: (request: ResetRequest) => api.post('/auth/password-resets', z.unknown(), request),
  });
  if (mailOff) return <Alert type="info" showIcon title={say(words.askAnAdmin)} />;
  if (asking.isSuccess)
    return <Alert type="success" showIcon title={say(words.resetAsked(asking.variables.email))} />;
  return (
    <Form layout="vertical" requiredMark={false} onFinish={asking.mutate}>
      <Form.Item
        name="email"
        label={say(words.email)}
        rules={[{ required: true, whitespace: true, message: say(words.emailMissing) }]}
      >
        <Input size="large" autoFocus inputMode="email" autoComplete="username" autoCapitalize="none" />
      </Form.Item>
      <Flex vertical gap={16}>
        {asking.error && <Alert type="error" showIcon title={asking.error.message} />}
        <Button type="primary" size="large" htmlType="submit" block loading={asking.isPending}>
          {say(words.sendLink)}
        </Button>
      </Flex>
    </Form>
  );
}
