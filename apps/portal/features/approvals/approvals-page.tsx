import type { ReactNode } from 'react';
import { NavLink, Route, Routes, useParams } from 'react-router';
import { z } from 'zod';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { NotFound } from '../../shared/states.js';
import styles from './approvals.module.css';
import { Away } from './away.js';
import { Decided } from './decided.js';
import { Waiting } from './waiting.js';
import { words } from './words.js';

/** Where a notification's link leads. */
function OneRequest(): ReactNode {
  const requestId = z.guid().safeParse(useParams().requestId).data;
  return requestId ? <Waiting key={requestId} requestId={requestId} /> : <NotFound />;
}

export default function ApprovalsPage(): ReactNode {
  const say = useSay();
  const tabs = (
    <nav className={styles.tabs} aria-label={say(words.title)}>
      <NavLink end to="/approvals">
        {say(words.waiting)}
      </NavLink>
      <NavLink to="/approvals/decided">{say(words.decided)}</NavLink>
      <NavLink to="/approvals/away">{say(words.away)}</NavLink>
    </nav>
  );
  return (
    <Page title={say(words.title)} actions={tabs}>
      <div className={styles.column}>
        <Routes>
          <Route index element={<Waiting />} />
          <Route path="decided" element={<Decided />} />
          <Route path="away" element={<Away />} />
          <Route path=":requestId" element={<OneRequest />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </div>
    </Page>
  );
}
