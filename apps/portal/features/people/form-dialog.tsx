import { useMutation } from '@tanstack/react-query';
import { Button, Flex, Modal } from 'antd';
import type { ReactNode } from 'react';
import type { Words } from '#travel';
import { useSay } from '../../shared/language.js';
import { Failure } from '../policy/parts.js';
import styles from './people.module.css';
import { rereadPeople } from './queries.js';
import { words } from './words.js';

interface FormDialogProps {
  title: string;
  action?: Words;
  danger?: boolean;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Stays open, with the cause, if its change is refused. */
export function FormDialog({
  title,
  action = words.save,
  danger,
  onSubmit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const say = useSay();
  const submit = useMutation({ mutationFn: onSubmit, onSuccess: onClose, onSettled: rereadPeople });
  return (
    <Modal open title={title} footer={null} onCancel={onClose}>
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        {children}
        <Failure of={submit.error} />
        <Flex gap={8} justify="end">
          <Button onClick={onClose}>{say(words.cancel)}</Button>
          <Button type="primary" htmlType="submit" danger={danger} loading={submit.isPending}>
            {say(action)}
          </Button>
        </Flex>
      </form>
    </Modal>
  );
}
