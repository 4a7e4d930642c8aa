import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { conversationSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { Composer } from './composer.js';
import { conversationPath } from './conversations.js';
import { enqueue } from './outbox.js';
import { Welcome } from './welcome.js';
import { words } from './words.js';

/** The conversation is created by its first message, so the list holds no empty ones. */
export function NewConversation({ actions }: { actions: ReactNode }): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const start = useMutation({
    mutationFn: async (text: string) => {
      const { id } = await api.post('/conversations', conversationSchema.pick({ id: true }));
      enqueue(id, text);
      await navigate(conversationPath(id));
    },
  });
  const pick = (text: string): void => {
    if (!start.isPending) start.mutate(text);
  };
  return (
    <Page title={say(words.newTrip)} actions={actions}>
      <Welcome onPick={pick}>
        <Composer draftName="new" onSend={start.mutateAsync} failure={start.error?.message} />
      </Welcome>
    </Page>
  );
}
