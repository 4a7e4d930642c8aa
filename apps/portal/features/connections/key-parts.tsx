import { Alert, Button, Form, Input, type InputProps } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { AccountUsage, Connection, ConnectionTest } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Editor } from '../preferences/parts.js';
import { Timestamp } from '../runs/figures.js';
import { AskFirst } from '../trips/ask-first.js';
import { useConnecting } from './queries.js';
import { holdWords, words } from './words.js';

/** `new-password` keeps a browser from filling in the sign-in's. */
export function KeyInput(props: InputProps): ReactNode {
  return <Input {...props} type="password" autoComplete="new-password" spellCheck={false} />;
}

export function KeyFact({ of: { key, keySetAt } }: { of: Pick<Connection, 'key' | 'keySetAt'> }): ReactNode {
  const say = useSay();
  if (key === 'unreadable') return say(words.keyUnreadable);
  if (!keySetAt) return say(words.keyNone);
  return (
    <>
      {say(words.keySet)} <Timestamp at={keySetAt} />
    </>
  );
}

export function QuotaLeft({ usage }: { usage: AccountUsage }): ReactNode {
  const { leftToday, leftForSearches, leftThisMinute } = usage;
  return useSay()(words.quotaLeft(leftToday ?? 0, leftForSearches ?? 0, leftThisMinute ?? 0));
}

export function Hold({ usage: { hold } }: { usage: AccountUsage }): ReactNode {
  const say = useSay();
  if (!hold) return null;
  const title = (
    <>
      {say(holdWords[hold.cause])} {say(words.until)} <Timestamp at={hold.until} />
    </>
  );
  return <Alert showIcon role="status" type="warning" title={title} />;
}

export function TestResult({ test }: { test: ConnectionTest | null }): ReactNode {
  const say = useSay();
  if (!test) return null;
  const title = (
    <>
      {say(test.text)}{' '}
      <small>
        <Timestamp at={test.at} />
      </small>
    </>
  );
  return <Alert showIcon role="status" type={test.passed ? 'success' : 'error'} title={title} />;
}

interface KeyProps {
  name: string;
  address: string;
  save: (key: string) => Promise<unknown>;
}

function KeyEditor({ name, address, save, onClose }: KeyProps & { onClose: () => void }): ReactNode {
  const [say, id] = [useSay(), useId()];
  const saving = useConnecting(({ key }: { key: string }) => save(key), onClose);
  return (
    <Editor title={say(words.keyFor(name))} form={id} saving={saving} onClose={onClose}>
      <Form id={id} name={id} layout="vertical" requiredMark={false} onFinish={saving.mutate}>
        <Form.Item
          name="key"
          label={say(words.key)}
          extra={`${say(words.keyHint)} ${say(words.sentTo(address))}`}
          rules={[{ required: true, whitespace: true, message: say(words.needed) }]}
        >
          <KeyInput autoFocus />
        </Form.Item>
      </Form>
    </Editor>
  );
}

function KeyRemoval({ name, remove }: { name: string; remove: () => Promise<unknown> }): ReactNode {
  const say = useSay();
  const removal = useConnecting(remove);
  return (
    <AskFirst
      question={words.askRemoveKey(name)}
      hint={say(words.removeKeyHint)}
      answer={words.removeKey}
      mutation={removal}
    >
      {(ask) => <Button onClick={ask}>{say(words.removeKey)}</Button>}
    </AskFirst>
  );
}

export function KeyButtons({
  isSet,
  remove,
  ...key
}: KeyProps & { isSet: boolean; remove: () => Promise<unknown> }): ReactNode {
  const say = useSay();
  const [editing, setEditing] = useState(false);
  return (
    <>
      <Button onClick={() => setEditing(true)}>{say(isSet ? words.replaceKey : words.setKey)}</Button>
      {isSet && <KeyRemoval name={key.name} remove={remove} />}
      {editing && <KeyEditor {...key} onClose={() => setEditing(false)} />}
    </>
  );
}
