import type { ReactNode } from 'react';
import { Link, Route, Routes, useLocation } from 'react-router';
import { reportOutlineSchema } from '#contracts';
import { DownloadButton } from '../../shared/download-button.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { NotFound, QueryState } from '../../shared/states.js';
import { words as shared } from '../../shared/words.js';
import { ApprovalTimesReport } from './approval-times.js';
import { ComplianceReport } from './compliance.js';
import { Filter } from './filter.js';
import { ModelCostReport } from './models.js';
import { useExportPath, useReport } from './report.js';
import styles from './reports.module.css';
import { SavingsReport } from './savings.js';
import { SpendReport } from './spend.js';
import { WhereaboutsReport } from './whereabouts.js';
import { words } from './words.js';

const TABS = ['spend', 'compliance', 'savings', 'approvals', 'models', 'whereabouts'] as const;

export default function ReportsPage(): ReactNode {
  const say = useSay();
  const { pathname, search } = useLocation();
  const open = TABS.find((tab) => pathname.includes(tab)) ?? 'spend';
  // Without the dates, so that a period that is refused leaves the filter in view.
  const outline = useReport('', reportOutlineSchema, { dated: false });
  return (
    <Page
      title={say(words.title)}
      actions={<DownloadButton path={useExportPath()}>{say(shared.exportExcel)}</DownloadButton>}
    >
      <nav className={styles.tabs} aria-label={say(words.title)}>
        {TABS.map((tab) => (
          <Link
            key={tab}
            to={{ pathname: `/reports/${tab}`, search }}
            aria-current={tab === open ? 'page' : undefined}
          >
            {say(words[tab])}
          </Link>
        ))}
      </nav>
      <QueryState query={outline}>
        {({ today, zone, scope }) => (
          <>
            <Filter today={today} dated={open !== 'whereabouts'} />
            <small>
              {say(words[scope])} · {say(words.inZone(zone))}
            </small>
            <Routes>
              <Route path="spend?" element={<SpendReport />} />
              <Route path="compliance" element={<ComplianceReport />} />
              <Route path="savings" element={<SavingsReport />} />
              <Route path="approvals" element={<ApprovalTimesReport />} />
              <Route path="models" element={<ModelCostReport />} />
              <Route path="whereabouts" element={<WhereaboutsReport />} />
              <Route path="*" element={<NotFound />} />
            </Routes>
          </>
        )}
      </QueryState>
    </Page>
  );
}
