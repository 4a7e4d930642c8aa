import { WalletOutlined } from '@ant-design/icons';
import { useQuery } from '@tanstack/react-query';
import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { costCentreSchema, STAFF_LIMITS, type CostCentre } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Blank, QueryState } from '../../shared/states.js';
import { Paged } from '../policy/parts.js';
import { Field, PeopleField } from './fields.js';
import { FormDialog } from './form-dialog.js';
import styles from './people.module.css';
import { costCentresQuery, readPerson } from './queries.js';
import { words } from './words.js';

const BLANK: CostCentre = { code: '', name: '', owner: null };

function Editor({
  centre,
  all,
  onClose,
}: {
  centre: CostCentre;
  all: CostCentre[];
  onClose: () => void;
}): ReactNode {
  const say = useSay();
  const [values, setValues] = useState(centre);
  const { code, name, owner } = values;
  const save = async (): Promise<CostCentre> => {
    if (centre === BLANK && all.some((other) => other.code === code.trim()))
      throw new Error(say(words.codeTaken));
    const ownerEmail = owner && (await readPerson(owner.id)).email;
    return api.put(`/cost-centres/${encodeURIComponent(code)}`, costCentreSchema, { name, ownerEmail });
  };
  return (
    <FormDialog title={centre.code || say(words.addCostCentre)} onSubmit={save} onClose={onClose}>
      {centre === BLANK && (
        <Field label={words.code}>
          {(id) => (
            <Input
              id={id}
              required
              maxLength={STAFF_LIMITS.costCentre}
              value={code}
              onChange={({ target }) => setValues({ ...values, code: target.value })}
            />
          )}
        </Field>
      )}
      <Field label={words.centreName}>
        {(id) => (
          <Input
            id={id}
            required
            value={name}
            onChange={({ target }) => setValues({ ...values, name: target.value })}
          />
        )}
      </Field>
      <PeopleField
        label={words.owner}
        value={owner ? [owner] : []}
        onChange={([chosen = null]) => setValues({ ...values, owner: chosen })}
      />
    </FormDialog>
  );
}

export function CostCentres(): ReactNode {
  const say = useSay();
  const [editing, setEditing] = useState<CostCentre | null>(null);
  return (
    <QueryState query={useQuery(costCentresQuery)}>
      {({ items }) => (
        <>
          <div>
            <Button onClick={() => setEditing(BLANK)}>{say(words.addCostCentre)}</Button>
          </div>
          {items.length === 0 ? (
            <Blank
              icon={<WalletOutlined />}
              title={say(words.noCostCentres)}
              hint={say(words.noCostCentresHint)}
            />
          ) : (
            <Paged items={items} size={50}>
              {(page) => (
                <ul className={`card ${styles.list}`}>
                  {page.map((centre) => (
                    <li key={centre.code}>
                      <div>
                        <strong>{[...new Set([centre.code, centre.name])].join(' ')}</strong>
                        <small>{centre.owner?.name ?? say(words.noOwner)}</small>
                      </div>
                      <Button
                        aria-label={`${say(words.edit)} ${centre.code}`}
                        onClick={() => setEditing(centre)}
                      >
                        {say(words.edit)}
                      </Button>
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          )}
          {editing && <Editor centre={editing} all={items} onClose={() => setEditing(null)} />}
        </>
      )}
    </QueryState>
  );
}
