import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { policyFieldSchema, type PolicyField, type PolicyProblem } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../../shared/api.js';
import { Badge } from '../../../shared/badge.js';
import { useSay } from '../../../shared/language.js';
import { QueryState } from '../../../shared/states.js';
import { gradesOf, objectOf, type Json } from '../document.js';
import layout from '../policy.module.css';
import { FormContext } from './context.js';
import { Fields } from './field.js';
import styles from './form.module.css';
import { words } from './words.js';

const formSchema = z.object({ fields: z.array(policyFieldSchema) });
const SECTIONS = ['rules', 'grades', 'approvals', 'prose', 'exchangeRates', 'general'];
const TITLES: Record<string, Words> = { grades: words.gradesAndTiers, general: words.general };

function sectionOf(key: unknown): string {
  if (key === 'defaultGrade' || key === 'tiers') return 'grades';
  return SECTIONS.find((section) => section === key) ?? 'general';
}

interface FormProps {
  document: Json;
  /** Of the last save. */
  problems: PolicyProblem[] | null;
  onChange: (document: Json) => void;
}

function Sections({
  fields,
  document,
  problems,
  onChange,
}: FormProps & { fields: PolicyField[] }): ReactNode {
  const say = useSay();
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<{ section: string; after: FormProps['problems'] }>({
    section: 'rules',
    after: null,
  });
  // A refused save turns to its first fault.
  if (problems?.[0] && chosen.after !== problems)
    setChosen({ section: sectionOf(problems[0].path[0]), after: problems });
  useEffect(() => {
    frame.current?.querySelector('[data-fault]')?.scrollIntoView({ block: 'center' });
  }, [problems]);

  const switches = SECTIONS.map((section) => {
    const faults = problems?.filter(({ path }) => sectionOf(path[0]) === section).length;
    const title = TITLES[section] ?? fields.find(({ key }) => key === section)?.label;
    return (
      <button
        key={section}
        type="button"
        aria-pressed={section === chosen.section}
        onClick={() => setChosen({ section, after: problems })}
      >
        {title && say(title)} {faults ? <Badge tone="bad">{faults}</Badge> : null}
      </button>
    );
  });
  const own = fields.filter(({ key }) => sectionOf(key) === chosen.section);
  const context = {
    grades: gradesOf(document),
    tiers: Object.keys(objectOf(document.tiers)),
    problems: problems ?? [],
  };
  return (
    <div ref={frame} className={`card ${layout.panel}`}>
      <div className={styles.sections}>{switches}</div>
      <FormContext value={context}>
        <div key={chosen.section} className={own.length === 1 ? styles.alone : undefined}>
          <Fields fields={own} path={[]} value={document} onChange={(next) => onChange(objectOf(next))} />
        </div>
      </FormContext>
    </div>
  );
}

/** The server describes the fields, so the portal knows no kind of rule. */
export function PolicyForm(props: FormProps): ReactNode {
  const query = useQuery({
    queryKey: ['policy', 'form'],
    queryFn: () => api.get('/policy/form', formSchema),
    staleTime: Infinity,
  });
  return <QueryState query={query}>{({ fields }) => <Sections {...props} fields={fields} />}</QueryState>;
}
