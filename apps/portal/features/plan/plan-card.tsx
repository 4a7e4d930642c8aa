import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { PresentedPlan } from '#contracts';
import { PROPOSAL_ACTIONS } from '../../proposal-actions.js';
import { SandboxBadge } from '../../shared/badge.js';
import { useConversation, useIsCurrent, type EventCardProps } from '../../shared/conversation.js';
import { Fold } from '../../shared/fold.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Reply } from '../../shared/reply.js';
import { DestinationFold } from '../destination/entry-points.js';
import { BriefSummary } from './brief-summary.js';
import { changeWords } from './change-words.js';
import { Changes } from './changes.js';
import { Comparison } from './comparison.js';
import { ChangeablePlan } from './item-actions.js';
import { dotted, routeName } from './items.js';
import { NothingFits } from './nothing-fits.js';
import { Notices } from './notices.js';
import { OptionName } from './option-name.js';
import styles from './plan.module.css';
import { ProposalDetails } from './proposal-details.js';
import { Recommendation } from './recommendation.js';
import { SetAside } from './set-aside.js';
import { words } from './words.js';

function Proposals({ plan, latest }: { plan: PresentedPlan; latest: boolean }): ReactNode {
  const { proposals } = plan;
  const [selected, setSelected] = useState(0);
  const proposal = proposals[selected];
  return (
    <>
      {proposals.length > 1 && (
        <Comparison proposals={proposals} selected={selected} onSelect={setSelected} />
      )}
      {proposal && latest && (
        <div className={styles.actions}>
          <OptionName proposal={proposal} />
          {PROPOSAL_ACTIONS.map((Action, index) => (
            <Action key={`${selected}:${index}`} plan={plan} proposal={proposal} />
          ))}
        </div>
      )}
      {proposal && plan.id && (
        <div className={styles.destination}>
          <DestinationFold planId={plan.id} proposal={selected} />
        </div>
      )}
      {proposal && <ProposalDetails proposal={proposal} />}
    </>
  );
}

/** Plans the trip again as it was asked for then, at today's prices. */
function GoBack({ plan: { tripId, revision, brief } }: { plan: PresentedPlan }): ReactNode {
  const label = useSay()(changeWords.goBack);
  const { trip, send } = useConversation();
  if (trip?.tripId !== tripId || trip.revision === revision) return null;
  return (
    <div className={styles.destination}>
      <Button onClick={() => send(label, { type: 'edit_brief', tripId, revision: trip.revision, brief })}>
        {label}
      </Button>
    </div>
  );
}

function WholePlan({ data: plan, superseded, answerable }: EventCardProps<'plan.presented'>): ReactNode {
  const say = useSay();
  const [best] = plan.proposals;
  const current = useIsCurrent(plan) && !superseded;
  const notices = <Notices notices={plan.notices} />;
  return (
    <ChangeablePlan value={current ? plan : null}>
      <article className={styles.plan} aria-label={say(words.plan)}>
        {superseded && best && <GoBack plan={plan} />}
        {/* After a change, what came of it is the answer, and goes first. */}
        {plan.changes && (
          <>
            <Changes changes={plan.changes} />
            {notices}
          </>
        )}
        {best ? (
          <Recommendation proposal={best} brief={plan.brief} />
        ) : (
          <NothingFits plan={plan} answerable={answerable} />
        )}
        {!plan.changes && notices}
        <BriefSummary brief={plan.brief} />
        <Proposals plan={plan} latest={!superseded} />
        <SetAside dropped={plan.dropped} leftOut={plan.leftOut} />
      </article>
    </ChangeablePlan>
  );
}

export function PlanCard({
  data: plan,
  superseded,
  answerable,
}: EventCardProps<'plan.presented'>): ReactNode {
  const language = useLanguage();
  if (plan.status === 'needs_input') {
    return (
      <>
        <Reply text={plan.question ?? ''} choices={answerable ? (plan.choices ?? []) : []} />
        {answerable && (
          <div className={styles.plan}>
            <BriefSummary brief={plan.brief} />
          </div>
        )}
      </>
    );
  }
  const whole = <WholePlan data={plan} superseded={superseded} answerable={answerable} />;
  if (!superseded) return whole;
  const outcome = plan.proposals[0]?.total.format(language) ?? words.infeasible[language];
  const summary = dotted([words.earlierPlan[language], routeName(plan.brief, language), outcome]);
  return (
    <Fold
      summary={
        <>
          {summary} {plan.sandbox && <SandboxBadge />}
        </>
      }
    >
      {whole}
    </Fold>
  );
}
