import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { AuditEntry } from '#contracts';
import { LOCALES } from '#travel';
import { Badge, SandboxBadge } from '../../shared/badge.js';
import { useLanguage, useSay } from '../../shared/language.js';
import styles from './audit.module.css';
import { factsOf } from './facts.js';
import { AREA_NAMES, words } from './words.js';

export function Entry({ entry, zone }: { entry: AuditEntry; zone: string }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const format = new Intl.DateTimeFormat(LOCALES[language], {
    dateStyle: 'medium',
    timeStyle: 'long',
    timeZone: zone,
  });
  const { at, by, keyId, area, summary, details } = entry;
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
            {factsOf(entry, language, zone).map(([name, value], index) => (
              <Fragment key={index}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
          </dl>
        </details>
      </div>
    </li>
  );
}
