import { useMutation } from '@tanstack/react-query';
import { Alert, Checkbox, Flex, Form, Input, Modal, Radio } from 'antd';
import { useId, type ReactNode } from 'react';
import {
  issuedApiKeySchema,
  SCOPES_OF,
  type IssuedApiKey,
  type KeyKind,
  type NewApiKey,
  type Scope,
} from '#contracts';
import { api } from '../../shared/api.js';
import { Copyable } from '../../shared/copyable.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { Failure } from '../preferences/parts.js';
import styles from './account.module.css';
import { SCOPE_NAMES, words } from './words.js';

const DAYS = [30, 90, 365];
const USUAL: Record<KeyKind, Scope[]> = {
  personal: ['trips:plan', 'bookings:prepare'],
  company: ['requests:push'],
};
const FOR_MCP: Scope[] = ['trips:read', 'trips:plan', 'bookings:prepare'];

function Issued({
  issued: { token, scopes },
  onClose,
}: {
  issued: IssuedApiKey;
  onClose: () => void;
}): ReactNode {
  const say = useSay();
  const tripdesk = {
    type: 'http',
    url: `${location.origin}/mcp`,
    headers: { Authorization: `Bearer ${token}` },
  };
  return (
    <Modal
      open
      title={say(words.copyNow)}
      okText={say(words.done)}
      footer={(_, { OkBtn }) => <OkBtn />}
      // A stray click beside it would lose the key.
      mask={{ closable: false }}
      onOk={onClose}
      onCancel={onClose}
    >
      <Flex vertical gap={16}>
        <Alert type="warning" showIcon title={say(words.shownOnce)} />
        <Copyable label={say(words.key)} text={token} />
        {scopes.some((scope) => FOR_MCP.includes(scope)) && (
          <Copyable
            label={say(words.mcpSettings)}
            text={JSON.stringify({ mcpServers: { tripdesk } }, null, 2)}
          />
        )}
      </Flex>
    </Modal>
  );
}

export function NewKey({ kind, onClose }: { kind: KeyKind; onClose: () => void }): ReactNode {
  const say = useSay();
  const form = useId();
  const issuing = useMutation({
    mutationFn: (wanted: NewApiKey) => api.post('/api-keys', issuedApiKeySchema, { ...wanted, kind }),
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: ['api-keys'] }),
    // The token leaves memory with the dialog.
    gcTime: 0,
  });
  if (issuing.data) return <Issued issued={issuing.data} onClose={onClose} />;
  return (
    <Modal
      open
      title={say(kind === 'company' ? words.newCompanyKey : words.newKey)}
      width={440}
      okText={say(words.create)}
      okButtonProps={{ htmlType: 'submit', form }}
      confirmLoading={issuing.isPending}
      cancelText={say(words.cancel)}
      onCancel={onClose}
    >
      <Form
        id={form}
        layout="vertical"
        requiredMark={false}
        disabled={issuing.isPending}
        initialValues={{ scopes: USUAL[kind], expiresInDays: kind === 'company' ? 365 : 90 }}
        onFinish={issuing.mutate}
      >
        <Form.Item
          name="name"
          label={say(words.name)}
          rules={[{ required: true, whitespace: true, message: say(words.nameMissing) }]}
        >
          <Input autoFocus maxLength={80} autoComplete="off" />
        </Form.Item>
        <Form.Item
          name="scopes"
          label={say(words.scopes)}
          required={false}
          rules={[{ type: 'array', min: 1, message: say(words.scopesMissing) }]}
        >
          <Checkbox.Group className={styles.scopes} aria-label={say(words.scopes)}>
            {SCOPES_OF[kind].map((scope) => (
              <Checkbox key={scope} value={scope}>
                {say(SCOPE_NAMES[scope])}
                <code>{scope}</code>
              </Checkbox>
            ))}
          </Checkbox.Group>
        </Form.Item>
        <Form.Item name="expiresInDays" label={say(words.lasts)}>
          <Radio.Group
            aria-label={say(words.lasts)}
            options={DAYS.map((value) => ({ value, label: say(words.days(value)) }))}
          />
        </Form.Item>
      </Form>
      <Failure of={issuing.error} />
    </Modal>
  );
}
