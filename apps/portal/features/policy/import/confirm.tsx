import { Alert, Button, Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { policyDraftSchema, type PolicyDraft, type TablePreview } from '#contracts';
import { useSay } from '../../../shared/language.js';
import { gradesOf, objectOf, textOf, type Json } from '../document.js';
import { Failure, Panel } from '../parts.js';
import layout from '../policy.module.css';
import { sendFile, useDraftWrite } from '../requests.js';
import { words } from './words.js';

function withoutExchangeRate({ currency, exchangeRates }: Json, { rows }: TablePreview): string[] {
  const { base, perUnit } = objectOf(exchangeRates);
  const known = new Set([currency, base, ...Object.keys(objectOf(perUnit))]);
  const used = new Set(rows.flatMap(({ rates }) => rates.map(({ rate }) => textOf(rate.currency))));
  return [...used].filter((code) => !known.has(code));
}

interface ConfirmProps {
  draft: PolicyDraft;
  file: File;
  preview: TablePreview;
  /** The mapping has corrections that the preview does not show yet. */
  outdated: boolean;
}

/** The last choices, and the import itself. */
export function Confirm({ draft, file, preview, outdated }: ConfirmProps): ReactNode {
  const say = useSay();
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<Record<string, string[]>>({});
  const [keepExisting, setKeepExisting] = useState(false);
  const [skipErrors, setSkipErrors] = useState(false);
  const grades = Object.fromEntries(
    preview.grades.map(({ name, match }) => [name, chosen[name] ?? (match ? [match] : [])]),
  );
  const options = { revision: draft.revision, mapping: preview.mapping, grades, keepExisting, skipErrors };
  const write = useDraftWrite(
    () => sendFile('/policy/draft/rates', policyDraftSchema, file, { options }),
    () => navigate('/policy/publish'),
  );
  const errors = preview.problems.filter(({ severity }) => severity === 'error').length;
  const unpriced = withoutExchangeRate(draft.document, preview);
  const unmatched = preview.grades.length > 0 && Object.values(grades).flat().length === 0;
  const rates = preview.rows.reduce((count, row) => count + row.rates.length, 0);
  return (
    <Panel title={say(words.counts(rates, preview.rows.length))}>
      {preview.grades.length > 0 && (
        <>
          <p>{say(words.grades)}</p>
          <div className={layout.fields}>
            {preview.grades.map(({ name }) => (
              <label key={name}>
                {name}
                <Select
                  mode="multiple"
                  aria-label={name}
                  virtual={false}
                  placeholder={say(words.leftOut)}
                  status={grades[name]?.length === 0 ? 'warning' : undefined}
                  options={gradesOf(draft.document).map(({ id, name: label }) => ({
                    value: id,
                    label: say(label),
                  }))}
                  value={grades[name]}
                  onChange={(ids) => setChosen({ ...chosen, [name]: ids })}
                />
              </label>
            ))}
          </div>
        </>
      )}
      {rates > 0 && unpriced.length > 0 && (
        <Alert showIcon type="warning" title={say(words.noExchangeRate(unpriced.join(', ')))} />
      )}
      <Checkbox checked={keepExisting} onChange={({ target }) => setKeepExisting(target.checked)}>
        {say(words.keepExisting)}
      </Checkbox>
      {!keepExisting && <small>{say(words.replaces)}</small>}
      {errors > 0 && (
        <Checkbox checked={skipErrors} onChange={({ target }) => setSkipErrors(target.checked)}>
          {say(words.skipErrors(errors))}
        </Checkbox>
      )}
      <Failure of={write.error} />
      <div>
        <Button
          type="primary"
          loading={write.isPending}
          disabled={outdated || unmatched || rates === 0 || (errors > 0 && !skipErrors)}
          onClick={write.mutate}
        >
          {say(words.import)}
        </Button>
      </div>
    </Panel>
  );
}
