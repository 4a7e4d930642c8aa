import { RightOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import type { RunStep } from '#contracts';
import type { Words } from '#travel';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { Elapsed, FaultBadge } from './figures.js';
import styles from './step-tree.module.css';
import { words } from './words.js';

function Json({ name, value }: { name: Words; value: unknown }): ReactNode {
  const title = useSay()(name);
  if (value === null) return null;
  return (
    <div>
      <small>{title}</small>
      <pre tabIndex={0} role="group" aria-label={title}>
        {JSON.stringify(value, null, 2)}
      </pre>
    </div>
  );
}

function Details({ step }: { step: RunStep }): ReactNode {
  const say = useSay();
  return (
    <div className={styles.details}>
      {step.error && <p className={styles.error}>{step.error}</p>}
      {step.modelCalls.map(({ model, usage, durationMs, failure }, index) => (
        <p key={index}>
          <code>{model}</code> · <Elapsed ms={durationMs} /> ·{' '}
          {say(words.usage(usage.input, usage.cached, usage.output, usage.reasoning))}{' '}
          {failure && <span className={styles.error}>{failure.message}</span>}
        </p>
      ))}
      <Json name={words.input} value={step.input} />
      <Json name={words.output} value={step.output} />
    </div>
  );
}

function Step({ step, spanMs }: { step: RunStep; spanMs: number }): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const { tool, decider, status, startMs, durationMs, modelCalls } = step;
  const tokens = modelCalls.reduce((sum, { usage }) => sum + usage.input + usage.output + usage.reasoning, 0);
  const share = (ms: number): string => `${(100 * ms) / spanMs}%`;
  return (
    <>
      <button type="button" className={styles.step} aria-expanded={open} onClick={() => setOpen(!open)}>
        <RightOutlined aria-hidden rotate={open ? 90 : 0} />
        <span className={styles.name}>
          {tool === null ? say(words.modelTurn) : <code>{tool}</code>}
          {tool !== null && (
            <Badge tone={decider === 'model' ? 'brand' : 'neutral'}>{say(words[decider])}</Badge>
          )}
          {status !== 'ok' && (
            <Badge tone={status === 'failed' ? 'bad' : 'warning'}>{say(words[status])}</Badge>
          )}
          {modelCalls.map(
            ({ failure }, index) => failure && <FaultBadge key={index} fault={failure.fault} />,
          )}
          {tokens > 0 && <small>{say(words.tokens(tokens))}</small>}
        </span>
        <Elapsed ms={durationMs} />
        <span className={styles.track} aria-hidden>
          <i
            data-model={modelCalls.length > 0}
            style={{ left: share(startMs), width: share(durationMs ?? 0) }}
          />
        </span>
      </button>
      {open && <Details step={step} />}
    </>
  );
}

interface StepTreeProps {
  steps: RunStep[];
  parentId: string | null;
  /** The time that the bars' track stands for. */
  spanMs: number;
}

/** One agent's steps, each followed by those of the sub-agent that it started. */
export function StepTree({ steps, parentId, spanMs }: StepTreeProps): ReactNode {
  const own = steps.filter((step) => step.parentId === parentId);
  if (!own[0]) return null;
  return (
    <div className={styles.agent}>
      <h2>{own[0].agent}</h2>
      <ol>
        {own.map((step) => (
          <li key={step.id}>
            <Step step={step} spanMs={spanMs} />
            <StepTree steps={steps} parentId={step.id} spanMs={spanMs} />
          </li>
        ))}
      </ol>
    </div>
  );
}
