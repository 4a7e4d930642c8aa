import { EditOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import type { PolicyDraft } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Blank, NotFound, QueryState } from '../../shared/states.js';
import { DraftHeading } from './draft-heading.js';
import { PolicyForm } from './form/policy-form.js';
import { ImportNegotiated } from './import/import-negotiated.js';
import { ImportRates } from './import/import-rates.js';
import styles from './policy.module.css';
import { Publish } from './publish.js';
import { draftQuery } from './requests.js';
import { useEdits, type Edits, type Setback } from './use-edits.js';
import { Versions } from './versions.js';
import { words } from './words.js';
import { YamlView } from './yaml-view.js';

function SetbackNote({ of }: { of: Setback }): ReactNode {
  const say = useSay();
  const note = (type: 'error' | 'warning', title: string, more?: string): ReactNode => (
    <Alert showIcon type={type} title={title} description={more} className={styles.lines} />
  );
  switch (of.why) {
    case 'faults':
      return note('error', say(words.faults(of.problems.length)));
    case 'merged':
      return note('warning', say(words.merged), of.clashes[0] && say(words.clashes(of.clashes.join('; '))));
    case 'stale':
      return note('warning', say(words.yamlStale));
    case 'failed':
      return note('error', of.message);
  }
}

function SaveBar({ edits }: { edits: Edits }): ReactNode {
  const say = useSay();
  return (
    <div className={`card ${styles.saveBar}`}>
      {edits.setback && <SetbackNote of={edits.setback} />}
      <div className={styles.row}>
        <strong>{say(words.unsaved)}</strong>
        <Button disabled={edits.saving} onClick={edits.undo}>
          {say(words.undo)}
        </Button>
        <Button type="primary" loading={edits.saving} onClick={edits.save}>
          {say(words.save)}
        </Button>
      </div>
    </div>
  );
}

function Tools({ draft }: { draft: PolicyDraft }): ReactNode {
  const say = useSay();
  const edits = useEdits(draft);
  const { unsaved, setback } = edits;
  /** A tool that works on the saved draft waits while there are edits from another. */
  const free = (tool: ReactNode, own?: 'form' | 'yaml'): ReactNode =>
    unsaved && unsaved.in !== own ? (
      <Blank icon={<EditOutlined />} title={say(words.unsaved)} hint={say(words.unsavedHint)} />
    ) : (
      tool
    );
  const form = (
    <>
      <DraftHeading draft={draft} locked={unsaved !== null} />
      <PolicyForm
        document={unsaved?.in === 'form' ? unsaved.document : draft.document}
        problems={setback?.why === 'faults' ? setback.problems : null}
        onChange={edits.editForm}
      />
    </>
  );
  return (
    <>
      {/* What was typed during a save would be lost with its answer. */}
      <div className={styles.stack} inert={edits.saving}>
        <Routes>
          <Route path="edit" element={free(form, 'form')} />
          <Route path="yaml" element={free(<YamlView draft={draft} edits={edits} />, 'yaml')} />
          <Route path="import" element={free(<ImportRates draft={draft} />)} />
          <Route path="negotiated" element={free(<ImportNegotiated />)} />
          <Route path="publish" element={free(<Publish draft={draft} />)} />
          <Route path="versions" element={<Versions draft={draft} locked={unsaved !== null} />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </div>
      {unsaved && <SaveBar edits={edits} />}
    </>
  );
}

export default function AdminTools(): ReactNode {
  return <QueryState query={useQuery(draftQuery)}>{(draft) => <Tools draft={draft} />}</QueryState>;
}
