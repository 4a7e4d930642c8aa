import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useConversation } from './conversation.js';
import { useSay } from './language.js';
import styles from './reply.module.css';
import { words } from './words.js';

/** What TripDesk says, as plain text, with answers to send by one press. The first is the suggested one. */
export function Reply({ text, choices }: { text: string; choices: string[] }): ReactNode {
  const say = useSay();
  const { send } = useConversation();
  return (
    <div className={styles.reply}>
      <p>{text}</p>
      {choices.length > 0 && (
        <Flex wrap gap={8} role="group" aria-label={say(words.suggestedReplies)}>
          {choices.map((choice, index) => (
            <Button
              key={choice}
              className="wrapping"
              type={index === 0 ? 'primary' : 'default'}
              onClick={() => send(choice)}
            >
              {choice}
            </Button>
          ))}
        </Flex>
      )}
    </div>
  );
}
