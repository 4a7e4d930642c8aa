import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { AuditDetails, AuditEntry } from '#contracts';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { Moment } from '../../shared/figures.js';
import { useSay } from '../../shared/language.js';
import styles from './audit.module.css';
import { AREA_NAMES, words } from './words.js';

export function Entry({ entry }: { entry: AuditEntry }): ReactNode {
  const say = useSay();
  const { at, by, keyId, area, action, subject, summary, details, names } = entry;
  const named = new Map(Object.entries(names));
  const facts: AuditDetails = { action, [subject.type]: subject.id, ...(keyId && { keyId }), ...details };
  const shown = (value: AuditDetails[string]): string =>
    [value]
      .flat()
      .map((each) => named.get(String(each)) ?? String(each ?? '—'))
      .join(', ');
  return (
    <li>
      <p>
        <Badge>{say(AREA_NAMES[area])}</Badge> {say(summary)} {details.sandbox === true && <SandboxBadge />}
      </p>
      <div className={styles.facts}>
        {by ? (
          <Link to={`/audit?personId=${by.id}`}>{by.name ?? say(words.erased)}</Link>
        ) : (
          <span>{say(words.system)}</span>
        )}
        {keyId && <span>{say(words.byKey)}</span>}
        <Moment at={at} />
        <details>
          <summary>{say(words.details)}</summary>
          <dl>
            {Object.entries(facts).map(([key, value]) => (
              <Fragment key={key}>
                <dt>{key}</dt>
                <dd>{shown(value)}</dd>
              </Fragment>
            ))}
          </dl>
        </details>
      </div>
    </li>
  );
}
