import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Flex, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { linkHolderSchema, tokenSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Loading } from '../../shared/states.js';
import { Frame } from './frame.js';
import { NewPasswordFields } from './new-password-fields.js';
import { words } from './words.js';

/** Where an invitation or a reset link leads, whoever is signed in. */
export default function SetPasswordPage(): ReactNode {
  const say = useSay();
  // A link that lost its token reads as one that has ended.
  const token = useLocation().hash.slice(1, 200) || '-';
  const holder = useQuery({
    queryKey: ['password-link', token],
    queryFn: () => api.post('/auth/password-link', linkHolderSchema, { token }),
    staleTime: Infinity,
  });
  const saving = useMutation({
    mutationFn: ({ password }: { password: string }) =>
      api.post('/auth/password', tokenSchema, { token, password }),
    // A fresh page holds nothing of whoever was signed in, and the link leaves the history.
    onSuccess: () => location.replace('/'),
  });
  return (
    <Frame title={say(holder.data?.purpose === 'invitation' ? words.welcome : words.choosePassword)}>
      {holder.isPending && <Loading />}
      {holder.error && (
        <>
          <Alert type="error" showIcon title={holder.error.message} />
          <Link to="/">{say(words.backToSignIn)}</Link>
        </>
      )}
      {holder.data && (
        <Form layout="vertical" requiredMark={false} onFinish={saving.mutate}>
          <Form.Item label={say(words.email)} htmlFor="holder">
            <Input id="holder" size="large" readOnly autoComplete="username" value={holder.data.email} />
          </Form.Item>
          <NewPasswordFields size="large" />
          <Flex vertical gap={16}>
            {saving.error && <Alert type="error" showIcon title={saving.error.message} />}
            <Button
              type="primary"
              size="large"
              htmlType="submit"
              block
              loading={saving.isPending || saving.isSuccess}
            >
              {say(words.saveAndSignIn)}
            </Button>
          </Flex>
        </Form>
      )}
    </Frame>
  );
}
