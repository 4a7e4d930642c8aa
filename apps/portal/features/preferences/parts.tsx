import { DeleteOutlined, EditOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Modal, Popconfirm } from 'antd';
import { useId, type ReactNode } from 'react';
import { z } from 'zod';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import styles from './preferences.module.css';
import { useChange } from './records.js';
import { words } from './words.js';

interface PanelProps {
  title: string;
  hint: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, hint, action, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={styles.panel} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {action}
        <p>{hint}</p>
      </header>
      {children}
    </section>
  );
}

export function Failure({ of }: { of: Error | null }): ReactNode {
  return of && <Alert type="error" showIcon title={of.message} />;
}

interface RecordRowProps {
  /** The record's own, under `/api/v1`. */
  path: string;
  name: string;
  badges: ReactNode;
  onEdit: () => void;
  children: ReactNode;
}

export function RecordRow({ path, name, badges, onEdit, children }: RecordRowProps): ReactNode {
  const say = useSay();
  const removal = useChange(() => api.delete(path, z.unknown()));
  return (
    <li className={styles.row}>
      <div>
        <Flex wrap align="center" gap="4px 8px">
          <strong>{name}</strong>
          {badges}
        </Flex>
        {children}
        <Failure of={removal.error} />
      </div>
      <Flex>
        <Button
          type="text"
          icon={<EditOutlined />}
          aria-label={`${say(words.edit)}: ${name}`}
          onClick={onEdit}
        />
        <Popconfirm
          title={say(words.confirmRemoval(name))}
          placement="topRight"
          okText={say(words.remove)}
          okButtonProps={{ danger: true, autoFocus: true }}
          cancelText={say(words.cancel)}
          destroyOnHidden
          onConfirm={() => removal.mutate(undefined)}
        >
          <Button
            type="text"
            icon={<DeleteOutlined />}
            loading={removal.isPending}
            aria-label={`${say(words.remove)}: ${name}`}
          />
        </Popconfirm>
      </Flex>
    </li>
  );
}

interface EditorProps {
  title: string;
  /** The id of the form among its children. */
  form: string;
  saving: { isPending: boolean; error: Error | null };
  onClose: () => void;
  children: ReactNode;
}

export function Editor({ title, form, saving, onClose, children }: EditorProps): ReactNode {
  const say = useSay();
  return (
    <Modal
      open
      title={title}
      width={440}
      okText={say(words.save)}
      okButtonProps={{ htmlType: 'submit', form }}
      confirmLoading={saving.isPending}
      cancelText={say(words.cancel)}
      onCancel={onClose}
    >
      {children}
      <Failure of={saving.error} />
    </Modal>
  );
}
