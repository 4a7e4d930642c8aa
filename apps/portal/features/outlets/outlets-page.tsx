import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { BotsPanel } from './bots-panel.js';
import { DeliveriesPanel } from './deliveries-panel.js';
import { MailPanel } from './mail-panel.js';
import styles from './outlets.module.css';
import { WebhooksPanel } from './webhooks-panel.js';
import { words } from './words.js';

export default function OutletsPage(): ReactNode {
  return (
    <Page title={useSay()(words.title)}>
      <div className={styles.column}>
        <MailPanel />
        <BotsPanel />
        <WebhooksPanel />
        <DeliveriesPanel />
      </div>
    </Page>
  );
}
