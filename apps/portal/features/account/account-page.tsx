import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { KeyList } from './key-list.js';
import { PasswordPanel } from './password-panel.js';
import { ProfilePanel } from './profile-panel.js';
import { words } from './words.js';

export default function AccountPage(): ReactNode {
  return (
    <Page title={useSay()(words.account)}>
      <ProfilePanel />
      <KeyList of="me" />
      <PasswordPanel />
    </Page>
  );
}
