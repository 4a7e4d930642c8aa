import { CloseOutlined } from '@ant-design/icons';
import { Button, Drawer, Grid } from 'antd';
import { memo, type ReactNode } from 'react';
import type { CurrentTrip } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { BriefForm } from './brief-form.js';
import styles from './brief.module.css';
import { words } from './words.js';

interface BriefPanelProps {
  trip: CurrentTrip;
  currency: string;
  open: boolean;
  onClose: () => void;
}

/** Beside the chat where there is room, and otherwise over it. Closing it keeps what was typed. */
export const BriefPanel = memo(function BriefPanel({ open, onClose, ...form }: BriefPanelProps): ReactNode {
  const say = useSay();
  const { xl } = Grid.useBreakpoint();
  if (!xl) {
    return (
      <Drawer
        title={say(words.title)}
        open={open}
        onClose={onClose}
        size={390}
        classNames={{ body: styles.drawer }}
      >
        <BriefForm {...form} onSent={onClose} />
      </Drawer>
    );
  }
  return (
    <aside className={styles.panel} aria-label={say(words.title)} hidden={!open}>
      <header>
        <h2>{say(words.title)}</h2>
        <Button
          type="text"
          icon={<CloseOutlined aria-hidden />}
          aria-label={say(words.close)}
          onClick={onClose}
        />
      </header>
      <BriefForm {...form} />
    </aside>
  );
});
