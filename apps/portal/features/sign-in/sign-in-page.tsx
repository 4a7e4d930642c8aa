import { Alert, Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { SIGN_ON_FAULT_PARAMETER, signOnFaultSchema } from '#contracts';
import { useSay } from '../../shared/language.js';
import { useInstall } from '../../shared/session.js';
import { Forgotten } from './forgotten.js';
import { Frame } from './frame.js';
import { PasswordForm } from './password-form.js';
import { FAULTS, words } from './words.js';

/** It stands at the address that was asked for, so signing in leads there. */
export default function SignInPage(): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const { passwords = true, provider } = useInstall()?.signOn ?? {};
  const [forgotten, setForgotten] = useState(false);
  const { pathname, search, hash } = useLocation();
  const query = new URLSearchParams(search);
  const reported = query.get(SIGN_ON_FAULT_PARAMETER);
  const [fault] = useState(signOnFaultSchema.safeParse(reported).data);
  query.delete(SIGN_ON_FAULT_PARAMETER);
  const next = `${pathname}${query.toString() && '?'}${query.toString()}${hash}`;
  useEffect(() => {
    if (reported) void navigate(next, { replace: true });
  }, [reported, next, navigate]);

  if (forgotten) {
    return (
      <Frame title={say(words.resetPassword)}>
        <Forgotten />
        <Button type="link" onClick={() => setForgotten(false)}>
          {say(words.backToSignIn)}
        </Button>
      </Frame>
    );
  }
  return (
    <Frame title={say(words.signIn)}>
      {fault && <Alert type="error" showIcon title={say(FAULTS[fault])} />}
      {provider && (
        <Button type="primary" size="large" block href={`${provider.url}?next=${encodeURIComponent(next)}`}>
          {say(provider.name ? words.continueWith(provider.name) : words.companyAccount)}
        </Button>
      )}
      {passwords && <PasswordForm onForgotten={() => setForgotten(true)} />}
    </Frame>
  );
}
