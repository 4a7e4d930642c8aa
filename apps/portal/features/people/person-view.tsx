import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { QueryState } from '../../shared/states.js';
import { TheirData } from '../personal-data/their-data.js';
import { Panel } from '../policy/parts.js';
import { SignInTools } from '../sign-in/sign-in-tools.js';
import { Deactivation, Reactivation } from './leaving.js';
import { PersonForm } from './person-form.js';
import { readPerson } from './queries.js';
import { words } from './words.js';

export function PersonView(): ReactNode {
  const say = useSay();
  const me = useMe();
  const { id = '' } = useParams();
  const added = useLocation().state === 'added';
  const query = useQuery({ queryKey: ['people', 'person', id], queryFn: () => readPerson(id) });
  return (
    <QueryState key={id} query={query}>
      {(person) => (
        <>
          {added && person.active && <Alert type="success" showIcon title={say(words.added(person.name))} />}
          {!person.active && !person.erased && <Reactivation person={person} />}
          {!person.erased && (
            <Panel title={person.name}>
              <PersonForm person={person} />
            </Panel>
          )}
          {person.active && (
            <Panel title={say(words.signIn)}>
              <SignInTools personId={person.id} name={person.name} />
            </Panel>
          )}
          {person.active && person.id !== me.id && <Deactivation person={person} />}
          <TheirData person={person} />
          <Link to={`/audit?personId=${person.id}`}>{say(words.history)}</Link>
        </>
      )}
    </QueryState>
  );
}
