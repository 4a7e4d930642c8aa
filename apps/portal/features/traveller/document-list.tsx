import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { documentKindSchema, type TravellerProfile } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { useMe } from '../../shared/session.js';
import { QueryState } from '../../shared/states.js';
import { dotted } from '../plan/items.js';
import { Panel } from '../preferences/parts.js';
import { DocumentEditor } from './document-editor.js';
import { refreshTravellers, useTravellers } from './queries.js';
import { Removal } from './removal.js';
import styles from './traveller.module.css';
import { kindWords, words } from './words.js';

function Traveller({ traveller }: { traveller: TravellerProfile }): ReactNode {
  const [say, me] = [useSay(), useMe()];
  const [adding, setAdding] = useState(false);
  const { id, name, documents } = traveller;
  return (
    <li className={styles.entry}>
      <div className={styles.split}>
        <span>
          <strong>{name}</strong> {id !== me.id && <Badge>{say(words.namedYou)}</Badge>}
        </span>
        <Button aria-label={`${say(words.add)}: ${name}`} onClick={() => setAdding(true)}>
          {say(words.add)}
        </Button>
      </div>
      {documents.length === 0 && <p>{say(words.none)}</p>}
      {documents.map(({ kind, masked, name: printed, expiresOn }) => (
        <div key={kind} className={styles.split}>
          <span>
            {say(kindWords[kind])} <span className="figure">{masked}</span>{' '}
            <small>{dotted([printed, expiresOn && `${say(words.expiresOn)} ${expiresOn}`])}</small>
          </span>
          <Removal
            path={`/travellers/${id}/documents/${kind}`}
            name={`${say(kindWords[kind])} ${masked}`}
            onRemoved={refreshTravellers}
          />
        </div>
      ))}
      {adding && (
        <DocumentEditor
          traveller={traveller}
          kinds={documentKindSchema.options}
          onClose={() => setAdding(false)}
        />
      )}
    </li>
  );
}

export function DocumentList(): ReactNode {
  const say = useSay();
  return (
    <Panel title={say(words.documents)} hint={say(words.privacy)}>
      <QueryState query={useTravellers()}>
        {(travellers) => (
          <ul>
            {travellers.map((traveller) => (
              <Traveller key={traveller.id} traveller={traveller} />
            ))}
          </ul>
        )}
      </QueryState>
    </Panel>
  );
}
