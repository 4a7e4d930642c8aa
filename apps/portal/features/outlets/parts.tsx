import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Alert, Button, Form, Input, Modal } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { trialSchema, type Trial } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { AskFirst } from '../trips/ask-first.js';
import styles from './outlets.module.css';
import { words } from './words.js';

export const OUTLETS_KEY = 'outlets';

export function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [OUTLETS_KEY] });
}

export function Panel(props: { title: Words; action?: ReactNode; children: ReactNode }): ReactNode {
  const title = useSay()(props.title);
  return (
    <section className={`card ${styles.panel}`} aria-label={title}>
      <header className={styles.split}>
        <h2>{title}</h2>
        {props.action}
      </header>
      {props.children}
    </section>
  );
}

export function useTrial(path: string): UseMutationResult<Trial, Error, object> {
  return useMutation({ mutationFn: (body: object) => api.post(`${path}/test`, trialSchema, body) });
}

export function TrialResult({ trial }: { trial: { data?: Trial; error: Error | null } }): ReactNode {
  const say = useSay();
  const { data, error } = trial;
  if (error) return <Alert showIcon type="error" title={error.message} />;
  if (!data) return null;
  return (
    <Alert showIcon type={data.delivered ? 'success' : 'error'} title={say(data.error ?? words.testPassed)} />
  );
}

interface OutletRowProps {
  /** Its address in the API. */
  path: string;
  name: string;
  facts: ReactNode;
  onEdit: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** A bot or a webhook. */
export function OutletRow({ path, name, facts, onEdit, children }: OutletRowProps): ReactNode {
  const say = useSay();
  const trial = useTrial(path);
  const removal = useMutation({ mutationFn: () => api.delete(path, z.unknown()), onSuccess: refresh });
  return (
    <li className={styles.row} aria-label={name}>
      <div className={styles.split}>
        <div className={styles.facts}>
          <strong>{name}</strong>
          {facts}
        </div>
        <div className={styles.inline}>
          <Button size="small" loading={trial.isPending} onClick={() => trial.mutate({})}>
            {say(words.test)}
          </Button>
          <Button size="small" onClick={onEdit}>
            {say(words.edit)}
          </Button>
          {children}
          <AskFirst
            question={words.removeNamed(name)}
            hint={say(words.removeHint)}
            answer={words.remove}
            mutation={removal}
          >
            {(ask) => (
              <Button size="small" onClick={ask}>
                {say(words.remove)}
              </Button>
            )}
          </AskFirst>
        </div>
      </div>
      <TrialResult trial={trial} />
    </li>
  );
}

interface OutletFormProps<Values> {
  title: Words;
  initial: Partial<Values>;
  /** When editing, a blank address keeps the one that is stored. */
  editing: boolean;
  addressHint?: Words;
  save: (values: Values) => Promise<unknown>;
  onClose: () => void;
  /** The fields after the name and the address. */
  children: ReactNode;
}

export function OutletForm<Values extends { name: string; address?: string }>(
  props: OutletFormProps<Values>,
): ReactNode {
  const { title, initial, editing, addressHint, save, onClose, children } = props;
  const say = useSay();
  const [form] = Form.useForm<Values>();
  const saving = useMutation({
    mutationFn: (values: Values) =>
      save({ ...values, address: values.address?.trim() ? values.address : undefined }),
    onSuccess: () => refresh().then(onClose),
  });
  const needed = [{ required: true, whitespace: true, message: say(words.required) }];
  const hint = editing ? words.keptIfBlank : addressHint;
  return (
    <Modal
      open
      title={say(title)}
      okText={say(words.save)}
      cancelText={say(words.cancel)}
      confirmLoading={saving.isPending}
      onOk={() => form.submit()}
      onCancel={onClose}
    >
      <Form<Values>
        form={form}
        layout="vertical"
        initialValues={initial}
        onFinish={(values) => saving.mutate(values)}
      >
        <Form.Item name="name" label={say(words.name)} rules={needed}>
          <Input autoFocus maxLength={100} />
        </Form.Item>
        <Form.Item
          name="address"
          label={say(words.address)}
          rules={editing ? [] : needed}
          extra={hint && say(hint)}
        >
          <Input inputMode="url" autoComplete="off" placeholder="https://" />
        </Form.Item>
        {children}
      </Form>
      {saving.error && <Alert showIcon type="error" title={saving.error.message} />}
    </Modal>
  );
}
