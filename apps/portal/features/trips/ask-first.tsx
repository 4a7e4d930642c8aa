import { Alert, Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Words } from '#travel';
import { useSay } from '../../shared/language.js';
import styles from './trips.module.css';
import { words } from './words.js';

interface AskFirstProps {
  question: Words;
  hint: string;
  answer: Words;
  mutation: { mutate: () => void; isPending: boolean; isSuccess: boolean; error: Error | null };
  /** The button that opens the question. */
  children: (ask: () => void) => ReactNode;
}

/** A question before something that cannot be undone. */
export function AskFirst({ question, hint, answer, mutation, children }: AskFirstProps): ReactNode {
  const say = useSay();
  const [asking, setAsking] = useState(false);
  return (
    <>
      {children(() => setAsking(true))}
      {asking && !mutation.isSuccess && (
        <Modal
          open
          title={say(question)}
          okText={say(answer)}
          okButtonProps={{ danger: true }}
          cancelText={say(words.cancel)}
          confirmLoading={mutation.isPending}
          onOk={() => mutation.mutate()}
          onCancel={() => setAsking(false)}
        >
          <div className={styles.stack}>
            <p>{hint}</p>
            {mutation.error && <Alert showIcon type="error" title={mutation.error.message} />}
          </div>
        </Modal>
      )}
    </>
  );
}
