import { Checkbox, Form, Input, InputNumber } from 'antd';
import { useId, type ReactNode } from 'react';
import { connectionSchema, type Connection, type ServiceView } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Editor } from '../preferences/parts.js';
import styles from './connections.module.css';
import { KeyInput } from './key-parts.js';
import { OptionFields, storedOptions, typedOptions, type Options } from './option-fields.js';
import { useConnecting } from './queries.js';
import { words } from './words.js';

interface Typed {
  name?: string;
  address: string;
  key?: string;
  options?: Options;
  ownQuota?: boolean;
  quota?: Connection['quota'];
}

interface ConnectionEditorProps {
  service: ServiceView;
  /** Absent for a new one. */
  connection?: Connection;
  onClose: () => void;
}

const KEY_HINTS: Partial<Record<ServiceView['key'], Words>> = {
  optional: words.keyOptional,
  personal: words.keyPersonal,
};
const QUOTA_FIELDS = ['perMinute', 'perDay', 'keptForBooking'] as const;

export function ConnectionEditor({ service, connection, onClose }: ConnectionEditorProps): ReactNode {
  const [say, id] = [useSay(), useId()];
  const [form] = Form.useForm<Typed>();
  const [typedAddress, ownQuota] = [Form.useWatch('address', form), Form.useWatch('ownQuota', form)];
  const moved = connection && typedAddress && typedAddress.trim().replace(/\/+$/, '') !== connection.address;
  const asksKey = service.key !== 'none' && (!connection || Boolean(moved));
  const saving = useConnecting(({ name, address, key, options, ...typed }: Typed) => {
    const change = {
      ...{ name, address, options: storedOptions(service, options) },
      quota: typed.ownQuota ? typed.quota : null,
      ...(asksKey && { key: key?.trim() ? key : null }),
    };
    return connection
      ? api.patch(`/connections/${connection.id}`, connectionSchema, change)
      : api.post('/connections', connectionSchema, { ...change, service: service.name });
  }, onClose);
  const needed = [{ required: true, whitespace: true, message: say(words.needed) }];
  const [title, keyHint] = [connection?.name ?? say(service.title), KEY_HINTS[service.key]];
  return (
    <Editor
      title={connection ? title : say(words.connectTo(title))}
      form={id}
      saving={saving}
      onClose={onClose}
    >
      <Form<Typed>
        form={form}
        id={id}
        name={id}
        layout="vertical"
        requiredMark={false}
        autoComplete="off"
        initialValues={{
          name: connection?.name,
          address: connection?.address ?? service.address,
          options: typedOptions(service, connection?.options ?? {}),
          ownQuota: Boolean(connection?.quota),
          quota: connection?.quota ?? service.quota ?? { keptForBooking: 0 },
        }}
        onFinish={saving.mutate}
      >
        {service.several && (
          <Form.Item name="name" label={say(words.name)} rules={needed}>
            <Input maxLength={60} />
          </Form.Item>
        )}
        <Form.Item
          name="address"
          label={say(words.address)}
          extra={moved && say(words.addressMoved)}
          rules={needed}
        >
          <Input inputMode="url" spellCheck={false} placeholder="https://" />
        </Form.Item>
        {asksKey && (
          <Form.Item
            name="key"
            label={say(words.key)}
            extra={[words.keyHint, ...(keyHint ? [keyHint] : [])].map(say).join(' ')}
            rules={service.key === 'company' || (connection && connection.key !== 'none') ? needed : []}
          >
            <KeyInput />
          </Form.Item>
        )}
        <OptionFields service={service} />
        {service.kind === 'travel' && (
          <Form.Item name="ownQuota" valuePropName="checked">
            <Checkbox>{say(words.ownQuota)}</Checkbox>
          </Form.Item>
        )}
        {ownQuota && (
          <div className={styles.thirds}>
            {QUOTA_FIELDS.map((field) => (
              <Form.Item
                key={field}
                name={['quota', field]}
                label={say(words[field])}
                rules={[{ required: true, message: say(words.needed) }]}
              >
                <InputNumber min={field === 'keptForBooking' ? 0 : 1} precision={0} />
              </Form.Item>
            ))}
          </div>
        )}
      </Form>
    </Editor>
  );
}
