import { Checkbox, Input } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import type { TablePreview } from '#contracts';
import { Badge } from '../../../shared/badge.js';
import { Fold } from '../../../shared/fold.js';
import { useSay } from '../../../shared/language.js';
import { isObject, scopeOf, textOf } from '../document.js';
import { words as formWords } from '../form/words.js';
import { Paged, Panel } from '../parts.js';
import layout from '../policy.module.css';
import styles from './import.module.css';
import { ROLE_NAMES, ROW_NAMES, words } from './words.js';

function amountText(amount: unknown, noLimit: string): string {
  if (!isObject(amount)) return typeof amount === 'number' ? String(amount) : noLimit;
  return Object.entries(amount)
    .map(([grade, each]) => `${grade} ${amountText(each, noLimit)}`)
    .join(' / ');
}

function Row({ number, cells, kind, rates }: TablePreview['rows'][number]): ReactNode {
  const say = useSay();
  return (
    <li>
      <small className="figure">{say(words.row(number))}</small>
      <small>{cells.filter(Boolean).join(' | ')}</small>
      <div>
        {kind !== 'rates' && (
          <Badge tone={kind === 'unread' ? 'bad' : 'neutral'}>{say(ROW_NAMES[kind])}</Badge>
        )}
        {rates.map(({ expense, rate }, at) => (
          <p key={at}>
            <Badge tone="brand">{ROLE_NAMES[expense] ? say(ROLE_NAMES[expense]) : expense}</Badge>{' '}
            {scopeOf(rate, say(formWords.elsewhere))}:{' '}
            <strong>
              {amountText(rate.amount, say(formWords.noLimit))} {textOf(rate.currency)}
            </strong>
          </p>
        ))}
      </div>
    </li>
  );
}

export function Problems({ preview: { problems, unknownPlaces } }: { preview: TablePreview }): ReactNode {
  const say = useSay();
  if (problems.length + unknownPlaces.length === 0) return null;
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return (
    <Panel title={say(words.problems)}>
      <Paged items={errorsFirst} size={6}>
        {(page) =>
          page.map(({ severity, text }, at) => (
            <p key={at}>
              <Badge tone={severity === 'error' ? 'bad' : 'warning'}>{say(words[severity])}</Badge>{' '}
              {say(text)}
            </p>
          ))
        }
      </Paged>
      {unknownPlaces.length > 0 && (
        <Fold summary={say(words.unknownPlaces(unknownPlaces.length))}>
          <Paged items={unknownPlaces} size={100}>
            {(page) => <p>{page.join(' · ')}</p>}
          </Paged>
        </Fold>
      )}
    </Panel>
  );
}

export function Rows({ preview: { rows, problems } }: { preview: TablePreview }): ReactNode {
  const say = useSay();
  const [filter, setFilter] = useState('');
  const [onlyProblems, setOnlyProblems] = useState(false);
  const shown = useMemo(() => {
    const troubled = new Set(problems.map(({ row }) => row));
    const wanted = filter.trim().toLowerCase();
    return rows
      .filter(({ number }) => !onlyProblems || troubled.has(number))
      .filter(
        ({ number, cells }) => !wanted || `${number} ${cells.join(' ')}`.toLowerCase().includes(wanted),
      );
  }, [rows, problems, filter, onlyProblems]);
  return (
    <Panel title={say(words.rows)}>
      <div className={layout.row}>
        <Input
          allowClear
          className={layout.search}
          aria-label={say(words.findRow)}
          placeholder={say(words.findRow)}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <Checkbox checked={onlyProblems} onChange={({ target }) => setOnlyProblems(target.checked)}>
          {say(words.onlyProblems)}
        </Checkbox>
      </div>
      <Paged items={shown} size={10}>
        {(page) => (
          <ul className={`${layout.entries} ${styles.rows}`}>
            {page.map((row) => (
              <Row key={row.number} {...row} />
            ))}
          </ul>
        )}
      </Paged>
    </Panel>
  );
}
