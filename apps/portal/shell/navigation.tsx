import { BankOutlined, LogoutOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { z } from 'zod';
import type { PageEntry } from '../pages.js';
import { api } from '../shared/api.js';
import { LanguageSwitch } from '../shared/language-switch.js';
import { useSay } from '../shared/language.js';
import { useMe } from '../shared/session.js';
import styles from './navigation.module.css';
import { words } from './words.js';

interface NavigationProps {
  pages: PageEntry[];
  layout: 'rail' | 'list';
  /** One of the company's pages is open. */
  inSection?: boolean;
  onNavigate?: () => void;
}

export function PageLinks({ pages, onNavigate }: Pick<NavigationProps, 'pages' | 'onNavigate'>): ReactNode {
  const say = useSay();
  return pages.map(({ path, title, Icon }) => (
    <NavLink key={path} to={`/${path}`} className={styles.entry} onClick={onNavigate}>
      <Icon aria-hidden />
      {say(title)}
    </NavLink>
  ));
}

export function Navigation({ pages, layout, inSection, onNavigate }: NavigationProps): ReactNode {
  const say = useSay();
  const me = useMe();
  const company = pages.filter(({ section }) => section);
  const [first] = company;
  const signOut = useMutation({
    mutationFn: () => api.post('/auth/logout', z.unknown()),
    // A fresh page holds nothing of this person in memory.
    onSuccess: () => location.assign('/'),
  });
  return (
    <nav className={styles.navigation} data-layout={layout} aria-label={say(words.navigation)}>
      <PageLinks
        pages={pages.filter(({ section, unlisted }) => !section && !unlisted)}
        onNavigate={onNavigate}
      />
      {first && layout === 'rail' && (
        <Link to={`/${first.path}`} className={styles.entry} aria-current={inSection || undefined}>
          <BankOutlined aria-hidden />
          {say(words.company)}
        </Link>
      )}
      {first && layout === 'list' && (
        <>
          <p className={styles.heading}>{say(words.company)}</p>
          <PageLinks pages={company} onNavigate={onNavigate} />
        </>
      )}
      <NavLink
        to="/account"
        className={`${styles.entry} ${styles.person}`}
        title={me.email}
        onClick={onNavigate}
      >
        <span className={styles.initial} aria-hidden>
          {/./u.exec(me.name)?.[0]}
        </span>
        {me.name}
      </NavLink>
      <LanguageSwitch className={styles.entry} />
      <button type="button" className={styles.entry} onClick={() => signOut.mutate()}>
        <LogoutOutlined aria-hidden />
        {say(words.signOut)}
      </button>
      {signOut.error && <small role="alert">{signOut.error.message}</small>}
    </nav>
  );
}
