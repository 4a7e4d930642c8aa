import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { staffDetailSchema, type NamedPerson, type StaffDetail } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure, Panel } from '../policy/parts.js';
import { PeopleField } from './fields.js';
import { FormDialog } from './form-dialog.js';
import { rereadPeople } from './queries.js';
import { words } from './words.js';

export function Deactivation({ person: { id, name, revision, duties } }: { person: StaffDetail }): ReactNode {
  const say = useSay();
  const [asking, setAsking] = useState(false);
  const [successor, setSuccessor] = useState<NamedPerson[]>([]);
  return (
    <Panel title={say(words.leaving)}>
      <p>{say(words.deactivateHint)}</p>
      <div>
        <Button danger onClick={() => setAsking(true)}>
          {say(words.deactivate)}
        </Button>
      </div>
      {asking && (
        <FormDialog
          danger
          title={say(words.deactivateWho(name))}
          action={words.deactivate}
          onSubmit={() =>
            api.post(`/people/${id}/deactivation`, staffDetailSchema, {
              revision,
              successorId: successor[0]?.id,
            })
          }
          onClose={() => setAsking(false)}
        >
          <p>{say(words.deactivateHint)}</p>
          {Object.values(duties).some(Boolean) && <p>{say(words.duties(duties))}</p>}
          {duties.reports + duties.costCentres > 0 && (
            <PeopleField label={words.successor} exceptId={id} value={successor} onChange={setSuccessor} />
          )}
        </FormDialog>
      )}
    </Panel>
  );
}

export function Reactivation({ person: { id, revision, duties } }: { person: StaffDetail }): ReactNode {
  const say = useSay();
  const reactivate = useMutation({
    mutationFn: () => api.post(`/people/${id}/reactivation`, staffDetailSchema, { revision }),
    onSettled: rereadPeople,
  });
  return (
    <Panel title={say(words.deactivated)}>
      {duties.approvals > 0 && (
        <Alert type="warning" showIcon title={say(words.stranded(duties.approvals))} />
      )}
      <p>{say(words.reactivateHint)}</p>
      <Failure of={reactivate.error} />
      <div>
        <Button loading={reactivate.isPending} onClick={() => reactivate.mutate()}>
          {say(words.reactivate)}
        </Button>
      </div>
    </Panel>
  );
}
