import { useQuery } from '@tanstack/react-query';
import { Alert, Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { policyYamlSchema, type PolicyDraft } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { Failure, FileButton } from './parts.js';
import styles from './policy.module.css';
import { downloadYaml, saveDraft, useDraftWrite } from './requests.js';
import type { Edits } from './use-edits.js';
import { words } from './words.js';

/** A text box with more than this lags behind the keys. */
const MOST_CHARACTERS = 400_000;

export function YamlView({ draft, edits }: { draft: PolicyDraft; edits: Edits }): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: ['policy', 'yaml', draft.revision],
    queryFn: () => api.get('/policy/draft/yaml', policyYamlSchema),
    staleTime: Infinity,
  });
  const upload = useDraftWrite((file: File) => saveDraft(file, draft.revision));
  const typed = edits.unsaved?.in === 'yaml' ? edits.unsaved.text : null;
  return (
    <QueryState query={query}>
      {({ yaml }) => (
        <>
          <div className={styles.heading}>
            <p role="status">{say(draft.saved ? words.savedBy(draft.saved.by) : words.noDraft)}</p>
            <div className={styles.row}>
              <Button onClick={() => downloadYaml('policy-draft', typed ?? yaml)}>
                {say(words.download)}
              </Button>
              {typed === null && (
                <FileButton
                  label={say(words.upload)}
                  accept=".yaml,.yml,.json"
                  busy={upload.isPending}
                  onFile={upload.mutate}
                />
              )}
            </div>
          </div>
          <Failure of={upload.error} />
          {yaml.length > MOST_CHARACTERS ? (
            <Alert showIcon type="info" title={say(words.yamlTooLong)} />
          ) : (
            <Input.TextArea
              className={styles.yaml}
              aria-label={say(words.yamlText)}
              rows={28}
              spellCheck={false}
              value={typed ?? yaml}
              onChange={({ target }) => edits.editYaml(target.value)}
            />
          )}
        </>
      )}
    </QueryState>
  );
}
