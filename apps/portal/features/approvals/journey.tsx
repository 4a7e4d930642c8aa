import type { ReactNode } from 'react';
import type { RequestTerms } from '#contracts';
import type { Language } from '#travel';
import { Day } from '../../shared/figures.js';
import { useLanguage } from '../../shared/language.js';
import styles from './approvals.module.css';
import { words } from './words.js';

type Journeyed = Omit<RequestTerms, 'selection'>;

export function routeName({ origin, destinations }: Journeyed, language: Language): string {
  return [...new Set([origin, ...destinations].map(({ name }) => name[language]))].join(' → ');
}

/** Where, when and why. */
export function Journey({ terms }: { terms: Journeyed }): ReactNode {
  const language = useLanguage();
  const { startDate, endDate, travellers, purpose } = terms;
  return (
    <div>
      <p className={styles.journey}>
        <strong>{routeName(terms, language)}</strong>
        <span>
          <Day date={startDate} />
          {endDate !== startDate && (
            <>
              {' – '}
              <Day date={endDate} />
            </>
          )}
          {travellers > 1 && ` · ${words.travellers(travellers)[language]}`}
        </span>
      </p>
      <p>{purpose}</p>
    </div>
  );
}
