import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { KeyList } from './key-list.js';
import { words } from './words.js';

export default function KeysPage(): ReactNode {
  return (
    <Page title={useSay()(words.keys)}>
      <KeyList of="everyone" />
    </Page>
  );
}
