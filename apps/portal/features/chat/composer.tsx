import { Sender } from '@ant-design/x';
import { Input } from 'antd';
import { memo, useState, type ComponentProps, type ReactNode } from 'react';
import { z } from 'zod';
import { MAX_MESSAGE_CHARACTERS } from '#contracts';
import { useSay } from '../../shared/language.js';
import { useInstall, useMe } from '../../shared/session.js';
import { readStored, writeStored } from '../../shared/storage.js';
import styles from './composer.module.css';
import { words } from './words.js';

interface ComposerProps {
  /** Each conversation keeps its own draft, through reloads and a lapsed sign-in. */
  draftName: string;
  /** The draft is cleared once this resolves. */
  onSend: (text: string) => unknown;
  /** Why the last message could not be taken. */
  failure?: string;
}

/** Sender would put a label given to it on its frame as well as on the text box. */
function MessageInput(props: ComponentProps<typeof Input.TextArea>): ReactNode {
  return (
    <Input.TextArea
      {...props}
      aria-label={useSay()(words.message)}
      autoFocus={matchMedia('(pointer: fine)').matches}
    />
  );
}

export const Composer = memo(function Composer({ draftName, onSend, failure }: ComposerProps): ReactNode {
  const say = useSay();
  const install = useInstall();
  const draftKey = `draft.${useMe().id}.${draftName}`;
  const [draft, setDraft] = useState(() => readStored('sessionStorage', draftKey, z.string()) ?? '');
  const [triedEmpty, setTriedEmpty] = useState(false);
  const [sending, setSending] = useState(false);
  const text = draft.trim();
  const tooLong = text.length > MAX_MESSAGE_CHARACTERS;
  const fault = tooLong
    ? say(words.tooLong(text.length, MAX_MESSAGE_CHARACTERS))
    : triedEmpty
      ? say(words.empty)
      : failure;

  const edit = (value: string): void => {
    setDraft(value);
    setTriedEmpty(false);
    writeStored('sessionStorage', draftKey, value);
  };
  const submit = (): void => {
    setTriedEmpty(text === '');
    if (text === '' || tooLong || sending) return;
    setSending(true);
    Promise.resolve(onSend(text))
      .then(() => edit(''))
      .catch(() => undefined) // The caller shows it as `failure`, and the draft stays.
      .finally(() => setSending(false));
  };

  return (
    <div className={styles.composer}>
      <Sender
        className={styles.sender}
        value={draft}
        onChange={edit}
        onSubmit={submit}
        placeholder={say(words.placeholder)}
        autoSize={{ maxRows: 6 }}
        components={{ input: MessageInput }}
        suffix={(_, { components: { SendButton } }) => (
          <SendButton aria-label={say(words.send)} shape="default" disabled={false} loading={sending} />
        )}
      />
      {fault && (
        <p role="alert" className={styles.fault}>
          {fault}
        </p>
      )}
      <small>
        {install?.model === null && say(words.noModel)} {install?.sandbox && say(words.sandbox)}
      </small>
    </div>
  );
});
