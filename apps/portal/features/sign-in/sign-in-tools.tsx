import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { passwordLinkSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { Copyable } from '../../shared/copyable.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import { useInstall } from '../../shared/session.js';
import { Failure } from '../preferences/parts.js';
import { AskFirst } from '../trips/ask-first.js';
import { words } from './words.js';

/** What an admin can do about one person's way in. */
export function SignInTools({ personId, name }: { personId: string; name: string }): ReactNode {
  const say = useSay();
  const signOn = useInstall()?.signOn;
  const inviting = useMutation({
    mutationFn: () => api.post(`/people/${personId}/password-link`, passwordLinkSchema),
    gcTime: 0,
  });
  const unlinking = useMutation({ mutationFn: () => api.delete(`/people/${personId}/sign-on`, z.unknown()) });
  const link = inviting.data;
  return (
    <Flex vertical gap={12}>
      <Flex wrap gap={8}>
        <Button loading={inviting.isPending} onClick={() => inviting.mutate()}>
          {say(signOn?.passwords === false ? words.invite : words.inviteOrReset)}
        </Button>
        {signOn?.provider && (
          <AskFirst
            question={words.askUnlink(name)}
            hint={say(words.unlinkHint)}
            answer={words.unlink}
            mutation={unlinking}
          >
            {(ask) => (
              <Button disabled={unlinking.isSuccess} onClick={ask}>
                {say(unlinking.isSuccess ? words.unlinked : words.unlink)}
              </Button>
            )}
          </AskFirst>
        )}
      </Flex>
      <Failure of={inviting.error} />
      {link?.mailed && <Alert type="success" showIcon title={say(words.mailed(name))} />}
      {link?.path && (
        <Copyable label={say(words.passOn(name))} text={link.url ?? location.origin + link.path} />
      )}
      {link?.expiresAt && (
        <small>
          {say(words.worksUntil)}
          <Moment at={link.expiresAt} />
        </small>
      )}
    </Flex>
  );
}
