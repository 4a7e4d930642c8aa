import { PlusOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { keptPreferenceSchema, type KeptPreference, type PreferenceSource } from '#contracts';
import type { Words } from '#travel';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { conversationPath } from '../chat/conversations.js';
import { Panel, RecordRow } from './parts.js';
import { PreferenceEditor } from './preference-editor.js';
import styles from './preferences.module.css';
import { useList } from './records.js';
import { effectWords, words } from './words.js';

function Source({ of }: { of: PreferenceSource }): ReactNode {
  const say = useSay();
  if (of.kind !== 'conversation')
    return <p>{say(of.kind === 'page' ? words.fromPage : words.fromSuggestion(of.evidence))}</p>;
  return (
    <p>
      {say(words.said(of.words))}{' '}
      <Link to={conversationPath(of.conversationId)}>{say(words.openConversation)}</Link>
    </p>
  );
}

function Effects({ of }: { of: KeptPreference['effects'] }): ReactNode {
  const say = useSay();
  if (of.length === 0) return <Badge tone="warning">{say(words.unsupported)}</Badge>;
  return of.map((effect) => (
    <Badge key={effect} tone={effect === 'ranking' ? 'brand' : 'neutral'}>
      {say(effectWords[effect])}
    </Badge>
  ));
}

export function PreferenceList(): ReactNode {
  const say = useSay();
  const query = useList('/preferences', keptPreferenceSchema);
  const [editor, setEditor] = useState<{ edited: KeptPreference | null }>();
  const [replaced, setReplaced] = useState<Words[]>([]);
  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditor({ edited: null })}>
      {say(words.addPreference)}
    </Button>
  );
  return (
    <Panel title={say(words.preferences)} hint={say(words.preferencesHint)} action={add}>
      {replaced.length > 0 && <Alert type="success" banner title={say(words.replaced(replaced))} />}
      <QueryState query={query}>
        {(preferences) => (
          <ul>
            {preferences.length === 0 && <li className={styles.empty}>{say(words.noPreferences)}</li>}
            {preferences.map((preference) => (
              <RecordRow
                key={preference.id}
                path={`/preferences/${preference.id}`}
                name={say(preference.label)}
                badges={<Effects of={preference.effects} />}
                onEdit={() => setEditor({ edited: preference })}
              >
                <Source of={preference.source} />
              </RecordRow>
            ))}
          </ul>
        )}
      </QueryState>
      {editor && (
        <PreferenceEditor
          edited={editor.edited}
          onClose={(saved) => {
            setEditor(undefined);
            setReplaced(saved?.replaced ?? []);
          }}
        />
      )}
    </Panel>
  );
}
