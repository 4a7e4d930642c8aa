import { MenuOutlined } from '@ant-design/icons';
import { Drawer } from 'antd';
import { Suspense, useState, type ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { Bell } from '../features/notifications/bell.js';
import { PAGES } from '../pages.js';
import { useSay } from '../shared/language.js';
import { useMe } from '../shared/session.js';
import { Loading, NotFound } from '../shared/states.js';
import { CrashBoundary } from './crash-boundary.js';
import { Navigation } from './navigation.js';
import { SectionNavigation } from './section-navigation.js';
import styles from './shell.module.css';
import { words } from './words.js';

/** The navigation is a rail on a wide screen, and a drawer behind the top bar's button on a narrow one. */
export function Shell(): ReactNode {
  const say = useSay();
  const me = useMe();
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const pages = PAGES.filter(({ roles }) => roles?.some((role) => me.roles.includes(role)) ?? true);
  const company = pages.filter(({ section }) => section);
  const [, open] = useLocation().pathname.split('/');
  const inSection = company.some(({ path }) => path === open);
  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#content">
        {say(words.skip)}
      </a>
      <header className={styles.masthead}>
        <div className={styles.brand}>
          <img src="/logo.svg" alt="" />
          TripDesk
        </div>
        <Bell />
        <Navigation pages={pages} layout="rail" inSection={inSection} />
        <button
          type="button"
          className={styles.menuButton}
          aria-label={say(words.menu)}
          aria-expanded={menuOpen}
          onClick={() => setMenuOpen(true)}
        >
          <MenuOutlined aria-hidden />
        </button>
      </header>
      <Drawer
        title={say(words.menu)}
        open={menuOpen}
        onClose={closeMenu}
        size={280}
        destroyOnHidden
        classNames={{ body: styles.drawer }}
      >
        <Navigation pages={pages} layout="list" onNavigate={closeMenu} />
      </Drawer>
      {inSection && <SectionNavigation pages={company} />}
      <main id="content" tabIndex={-1} className={styles.content}>
        <Routes>
          <Route index element={<Navigate to={PAGES[0].path} replace />} />
          {pages.map(({ path, Page }) => (
            <Route
              key={path}
              path={`${path}/*`}
              element={
                <CrashBoundary key={path}>
                  <Suspense fallback={<Loading />}>
                    <Page />
                  </Suspense>
                </CrashBoundary>
              }
            />
          ))}
          <Route path="*" element={<NotFound />} />
        </Routes>
      </main>
    </div>
  );
}
