import { FileSearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import type { ReactNode } from 'react';
import type { OwnPolicy } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Blank } from '../../shared/states.js';
import styles from './policy.module.css';
import { words } from './words.js';

function Clause({ clause, text, rates, moreRates }: OwnPolicy['clauses'][number]): ReactNode {
  const say = useSay();
  return (
    <li>
      <h3>
        <span className="figure">{clause.id}</span> {say(clause.title)}
      </h3>
      <p className={styles.lines}>{say(text)}</p>
      {rates.length > 0 && (
        <dl className={styles.rates}>
          {rates.map(({ where, amount }, at) => (
            <div key={at}>
              <dt>{say(where)}</dt>
              <dd className="figure">{say(amount)}</dd>
            </div>
          ))}
        </dl>
      )}
      {moreRates > 0 && <small>{say(words.moreRates(moreRates))}</small>}
    </li>
  );
}

interface ClausesProps {
  policy: OwnPolicy;
  search: string;
  onSearch: (search: string) => void;
}

export function Clauses({ policy, search, onSearch }: ClausesProps): ReactNode {
  const say = useSay();
  const { name, version, effective, grade, answer, clauses } = policy;
  const facts = [
    words.version(version),
    ...(effective ? [words.from(effective)] : []),
    ...(grade ? [words.forGrade(say(grade))] : []),
  ];
  return (
    <>
      <div className={styles.heading}>
        <div>
          <h2>{say(name)}</h2>
          <small>{facts.map(say).join(' · ')}</small>
        </div>
        <Input.Search
          key={search}
          autoFocus={search !== ''}
          className={styles.search}
          aria-label={say(words.search)}
          placeholder={say(words.searchHint)}
          defaultValue={search}
          maxLength={500}
          allowClear
          onSearch={onSearch}
        />
      </div>
      {answer && (
        <p className={`${styles.answer} ${styles.lines}`} role="status">
          {say(answer)}
        </p>
      )}
      {clauses.length === 0 ? (
        <Blank
          icon={<FileSearchOutlined />}
          title={say(words.nothingFound)}
          hint={say(words.nothingFoundHint)}
        />
      ) : (
        <ol className={`card ${styles.clauses}`}>
          {clauses.map((each) => (
            <Clause key={each.clause.id} {...each} />
          ))}
        </ol>
      )}
    </>
  );
}
