import { FileDoneOutlined, SwapOutlined, TeamOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import styles from './welcome.module.css';
import { words } from './words.js';

const PROMPTS = [
  { Icon: TeamOutlined, title: words.meetingTrip, text: words.meetingTripPrompt },
  { Icon: FileDoneOutlined, title: words.approvedTrip, text: words.approvedTripPrompt },
  { Icon: SwapOutlined, title: words.dayTrip, text: words.dayTripPrompt },
];

/** What an empty conversation shows. `children` stand between the greeting and the quick prompts. */
export function Welcome({
  onPick,
  children,
}: {
  onPick: (text: string) => void;
  children?: ReactNode;
}): ReactNode {
  const say = useSay();
  return (
    <div className={styles.welcome}>
      <div>
        <h2>{say(words.welcome)}</h2>
        <p>{say(words.welcomeHint)}</p>
      </div>
      {children}
      <div className={styles.prompts} role="group" aria-label={say(words.examples)}>
        {PROMPTS.map(({ Icon, title, text }) => (
          <button key={title.en} type="button" className="card" onClick={() => onPick(say(text))}>
            <strong>
              <Icon aria-hidden />
              {say(title)}
            </strong>
            {say(text)}
          </button>
        ))}
      </div>
    </div>
  );
}
