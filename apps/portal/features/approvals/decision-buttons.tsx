import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { REQUEST_LIMITS, type Decision } from '#contracts';
import { useSay } from '../../shared/language.js';
import styles from './approvals.module.css';
import { words } from './words.js';

interface DecisionButtonsProps {
  busy: boolean;
  onDecide: (decision: Decision) => void;
}

/** Approving takes one press. Rejecting asks for the comment first. */
export function DecisionButtons({ busy, onDecide }: DecisionButtonsProps): ReactNode {
  const say = useSay();
  const [comment, setComment] = useState<string | null>(null);
  const rejecting = comment !== null;
  return (
    <div className={styles.stack}>
      {rejecting && (
        <Input.TextArea
          autoFocus
          aria-label={say(words.comment)}
          placeholder={say(words.comment)}
          maxLength={REQUEST_LIMITS.characters}
          value={comment}
          onChange={({ target }) => setComment(target.value)}
        />
      )}
      <div className={styles.buttons}>
        <Button size="large" disabled={busy} onClick={() => setComment(rejecting ? null : '')}>
          {say(rejecting ? words.cancel : words.reject)}
        </Button>
        <Button
          size="large"
          type="primary"
          danger={rejecting}
          disabled={busy || comment?.trim() === ''}
          onClick={() => onDecide(rejecting ? { decision: 'reject', comment } : { decision: 'approve' })}
        >
          {say(rejecting ? words.confirmReject : words.approve)}
        </Button>
      </div>
    </div>
  );
}
