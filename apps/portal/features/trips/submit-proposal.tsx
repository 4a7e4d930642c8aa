import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Modal, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import {
  filedRequestSchema,
  REQUEST_LIMITS,
  requestPreviewSchema,
  type PlanSubmission,
  type PresentedPlan,
  type RequestPreview,
} from '#contracts';
import type { Proposal } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { TextField } from './fields.js';
import { refreshTrips, tripPath, tripQuery, TRIPS_KEY } from './queries.js';
import { Outlook, Terms } from './request-view.js';
import { StageBadge } from './trip-rows.js';
import styles from './trips.module.css';
import { words } from './words.js';

type Answers = Pick<PlanSubmission, 'purpose' | 'reasonCode' | 'reasonNote'>;

interface QuestionsProps {
  preview: RequestPreview;
  sending: boolean;
  error: Error | null;
  onSubmit: (answers: Answers) => void;
  onClose: () => void;
}

/** What must be said or seen first: a purpose, a reason for an exception, a conflict. */
function Questions({ preview, sending, error, onSubmit, onClose }: QuestionsProps): ReactNode {
  const say = useSay();
  const { terms, needsReason, reasons, conflicts, causes } = preview;
  const [purpose, setPurpose] = useState(terms.purpose);
  const [reasonCode, setReasonCode] = useState(terms.selection?.reason?.code);
  const [reasonNote, setReasonNote] = useState(terms.selection?.reason?.note ?? '');
  // A request that is asked again has these among its causes, which are shown below.
  const breaches = causes.length > 0 ? [] : (terms.selection?.breaches ?? []);
  const exceptions = breaches.filter(({ effect }) => effect === 'approval');
  const longest = REQUEST_LIMITS.characters;
  return (
    <Modal
      open
      style={{ top: 24 }}
      title={say(needsReason ? words.submitException : words.submitProposal)}
      okText={say(conflicts.length > 0 ? words.submitAnyway : words.submit)}
      okButtonProps={{ disabled: purpose.trim() === '' || (needsReason && !reasonCode) }}
      cancelText={say(words.cancel)}
      confirmLoading={sending}
      onOk={() => onSubmit({ purpose, ...(needsReason && { reasonCode, reasonNote }) })}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        <Terms terms={{ ...terms, purpose }} />
        {!terms.purpose && (
          <TextField label={words.purpose} longest={longest} value={purpose} onChange={setPurpose} />
        )}
        {needsReason && (
          <>
            {exceptions.map(({ text }, index) => (
              <p key={index} className={styles.caution}>
                {say(text)}
              </p>
            ))}
            <strong>{say(words.reason)}</strong>
            <Radio.Group
              vertical
              aria-label={say(words.reason)}
              options={reasons.map(({ code, name }) => ({ value: code, label: say(name) }))}
              value={reasonCode}
              onChange={({ target }) => setReasonCode(target.value as string)}
            />
            <TextField
              label={words.reasonNote}
              longest={longest}
              value={reasonNote}
              onChange={setReasonNote}
            />
          </>
        )}
        <Outlook preview={preview} />
        {error && <Alert showIcon type="error" title={error.message} />}
      </div>
    </Modal>
  );
}

function Submitted({ requestId }: { requestId: string }): ReactNode {
  const say = useSay();
  const { data: trip } = useQuery(tripQuery(requestId));
  return (
    <span className={styles.line} role="status">
      {say(words.onRequest)}
      {trip && <StageBadge stage={trip.stage} />}
      <Link to={tripPath(requestId)}>{say(words.openTrip)}</Link>
    </span>
  );
}

/** Submits the proposal as its trip's travel request, with its real cost. */
export function SubmitProposal({ plan, proposal }: { plan: PresentedPlan; proposal: Proposal }): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const [asking, setAsking] = useState(false);
  const chosen = { planId: plan.id, label: proposal.labels[0] };
  const { data: preview, error } = useQuery({
    queryKey: [TRIPS_KEY, 'proposal', chosen, language],
    queryFn: () => api.post('/travel-requests/from-plan/preview', requestPreviewSchema, chosen),
  });
  const filing = useMutation({
    mutationFn: (answers: Answers) =>
      api.post('/travel-requests/from-plan', filedRequestSchema, { ...chosen, ...answers }),
    onSuccess: async () => {
      await refreshTrips();
      setAsking(false);
    },
  });
  if (!preview)
    return error ? <small>{error.message}</small> : <Button disabled>{say(words.submitProposal)}</Button>;
  const { outcome, requestId, terms, needsReason, conflicts, chain } = preview;
  if (outcome === 'blocked') return <Outlook preview={preview} />;
  if (outcome === 'unchanged' && requestId) return <Submitted requestId={requestId} />;
  const hasQuestions = !terms.purpose || needsReason || conflicts.length > 0;
  const label = outcome === 'kept' ? words.attachProposal : words.submitProposal;
  const approvers = chain.map(({ approver }) => approver.name);
  return (
    <>
      <Button loading={filing.isPending} onClick={() => (hasQuestions ? setAsking(true) : filing.mutate({}))}>
        {say(needsReason ? words.submitException : label)}
      </Button>
      <small>{say(outcome === 'approval' ? words.goesTo(approvers) : words[outcome])}</small>
      {filing.error && !asking && <Alert showIcon type="error" title={filing.error.message} />}
      {asking && (
        <Questions
          preview={preview}
          sending={filing.isPending}
          error={filing.error}
          onSubmit={filing.mutate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
