import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { AuditDetails, AuditEntry } from '#contracts';
import { LOCALES } from '#travel';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { useLanguage, useSay } from '../../shared/language.js';
import styles from './audit.module.css';
import { AREA_NAMES, words } from './words.js';

export function Entry({ entry, zone }: { entry: AuditEntry; zone: string }): ReactNode {
  const say = useSay();
  const format = new Intl.DateTimeFormat(LOCALES[useLanguage()], {
    dateStyle: 'medium',
    timeStyle: 'long',
    timeZone: zone,
  });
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
        <time className="figure" dateTime={at}>
          {format.format(new Date(at))}
        </time>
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
