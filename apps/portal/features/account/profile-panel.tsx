import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Fact } from '../../shared/fact.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { Panel } from '../preferences/parts.js';
import tripStyles from '../trips/trips.module.css';
import styles from './account.module.css';
import { words } from './words.js';

export function ProfilePanel(): ReactNode {
  const say = useSay();
  const { name, email, baseCity } = useMe();
  return (
    <Panel title={name} hint={say(words.profileHint)}>
      <dl className={`${styles.note} ${tripStyles.facts}`}>
        <Fact name={words.email}>{email}</Fact>
        <Fact name={words.baseCity}>{say(baseCity?.name ?? words.noBaseCity)}</Fact>
      </dl>
      <p className={styles.note}>
        <Link to="/preferences">{say(words.elsewhere)}</Link>
      </p>
    </Panel>
  );
}
