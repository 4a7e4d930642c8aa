import { HistoryOutlined } from '@ant-design/icons';
import { Button, Drawer } from 'antd';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useSay } from '../../shared/language.js';
import styles from './chat-page.module.css';
import { ConversationList } from './conversation-list.js';
import { ConversationView } from './conversation-view.js';
import { NewConversation } from './new-conversation.js';
import { words } from './words.js';

export default function ChatPage(): ReactNode {
  const say = useSay();
  const id = useParams()['*'];
  const [listOpen, setListOpen] = useState(false);
  const closeList = (): void => setListOpen(false);
  const listButton = (
    <Button
      className={styles.listButton}
      icon={<HistoryOutlined aria-hidden />}
      aria-label={say(words.conversations)}
      onClick={() => setListOpen(true)}
    />
  );
  return (
    <div className={styles.chat}>
      {id ? (
        <ConversationView key={id} id={id} actions={listButton} />
      ) : (
        <NewConversation actions={listButton} />
      )}
      <div className={styles.list}>
        <ConversationList />
      </div>
      <Drawer
        title={say(words.conversations)}
        open={listOpen}
        onClose={closeList}
        size={300}
        destroyOnHidden
        classNames={{ body: styles.drawer }}
      >
        <ConversationList onNavigate={closeList} />
      </Drawer>
    </div>
  );
}
