import { InfoCircleOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Words } from '#travel';
import { useSay } from '../../shared/language.js';
import styles from './plan.module.css';

export function Notices({ notices }: { notices: Words[] }): ReactNode {
  const say = useSay();
  if (notices.length === 0) return null;
  return (
    <ul className={styles.notices}>
      {notices.map((notice) => (
        <li key={notice.en}>
          <InfoCircleOutlined aria-hidden /> {say(notice)}
        </li>
      ))}
    </ul>
  );
}
