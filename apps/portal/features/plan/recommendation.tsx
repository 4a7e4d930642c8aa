import type { ReactNode } from 'react';
import {
  dateOf,
  minutesBetween,
  type PlannedLeg,
  type PlannedStay,
  type Proposal,
  type TripBrief,
} from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { Clock, Day, Duration, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { LabelBadges, SourceBadges, VerdictBadge } from './badges.js';
import { useHubNames } from './hub-names.js';
import { ItemActions } from './item-actions.js';
import { describeItem, hotelName, isLeg, isSandbox, itemKey, itemsOf, routeName, labelsOf } from './items.js';
import planStyles from './plan.module.css';
import styles from './recommendation.module.css';
import { TravelIcon } from './travel-icon.js';
import { words } from './words.js';

function Ride({ leg }: { leg: PlannedLeg }): ReactNode {
  const named = useHubNames([leg.from, leg.to]);
  return (
    <div className={styles.ride}>
      <strong>
        <Clock at={leg.depart} />
      </strong>
      <small className={styles.track}>
        <Duration minutes={minutesBetween(leg.depart, leg.arrive)} />
      </small>
      <strong>
        <Clock at={leg.arrive} since={leg.depart} />
      </strong>
      <p>
        {[leg.from, leg.to].map((hub, end) => (
          <span key={end}>
            {named(hub)} {named(hub) !== hub && <small>{hub}</small>}
          </span>
        ))}
      </p>
    </div>
  );
}

function Hotel({ stay }: { stay: PlannedStay }): ReactNode {
  const language = useLanguage();
  return (
    <div className={styles.hotel}>
      <strong>{hotelName(stay, language)}</strong>
      {stay.kmToMeeting !== null && <p>{words.toMeeting(stay.kmToMeeting)[language]}</p>}
    </div>
  );
}

/** The conclusion: what to take, why, and for how much. */
export function Recommendation({ proposal, brief }: { proposal: Proposal; brief: TripBrief }): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const findings = proposal.review.dimensions.flatMap((dimension) => dimension.findings);
  return (
    <div className={styles.recommendation}>
      <div className={styles.conclusion}>
        <div className={planStyles.badges}>
          <h2>{routeName(brief, language)}</h2>
          <LabelBadges labels={labelsOf(proposal)} />
          <VerdictBadge verdict={proposal.review.verdict} />
          {isSandbox(proposal) && <SandboxBadge />}
        </div>
        <p>{say(proposal.reason)}</p>
        {findings.map(({ text }, index) => (
          <p key={index} className={styles.finding}>
            {say(text)}
          </p>
        ))}
      </div>
      <p className={styles.total}>
        <strong>
          <Price of={proposal.total} />
        </strong>
        <small>{say(words.total)}</small>
      </p>
      <ol className={styles.tickets}>
        {itemsOf(proposal).map((item) => (
          <li key={itemKey(item)}>
            <p className={styles.when}>
              <TravelIcon kind={isLeg(item) ? item.mode : 'hotel'} />
              {isLeg(item) ? (
                <Day date={dateOf(item.depart)} />
              ) : (
                <>
                  <Day date={item.checkIn} />–<Day date={item.checkOut} />
                </>
              )}
            </p>
            {isLeg(item) ? <Ride leg={item} /> : <Hotel stay={item} />}
            <p className={styles.stub}>
              <small>{describeItem(item, language)}</small>
              <Price of={item.price} />
            </p>
            <div className={styles.caveats}>
              <SourceBadges of={[item]} />
            </div>
            <ItemActions proposal={proposal} item={item} />
          </li>
        ))}
      </ol>
    </div>
  );
}
