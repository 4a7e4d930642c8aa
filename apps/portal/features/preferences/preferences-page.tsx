import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { PersonalKeyList } from '../connections/personal-key-list.js';
import { OwnData } from '../personal-data/own-data.js';
import { ArrangerList } from '../traveller/arranger-list.js';
import { DocumentList } from '../traveller/document-list.js';
import { PlaceList } from './place-list.js';
import { PreferenceList } from './preference-list.js';
import { SuggestionList } from './suggestion-list.js';
import { words } from './words.js';

export default function PreferencesPage(): ReactNode {
  return (
    <Page title={useSay()(words.title)}>
      <SuggestionList />
      <PreferenceList />
      <PlaceList />
      <DocumentList />
      <ArrangerList />
      <PersonalKeyList />
      <OwnData />
    </Page>
  );
}
