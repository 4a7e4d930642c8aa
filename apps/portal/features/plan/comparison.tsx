import { useId, type ReactNode } from 'react';
import type { Money, Proposal } from '#travel';
import { SandboxBadge } from '../../shared/badge.js';
import { Clock, Duration, Price } from '../../shared/figures.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { LabelBadges, SourceBadges, VerdictBadge } from './badges.js';
import styles from './comparison.module.css';
import { describeItem, hotelName, isSandbox, itemKey, labelsOf } from './items.js';
import planStyles from './plan.module.css';
import { Section } from './section.js';
import { TravelIcon } from './travel-icon.js';
import { labelWords, words } from './words.js';

/** Against the recommendation. */
function Difference({ total, from }: { total: Money; from: Money | undefined }): ReactNode {
  if (from?.currency !== total.currency || from.minor === total.minor) return null;
  return (
    <small>
      {total.exceeds(from) ? (
        <>
          +<Price of={total.minus(from)} />
        </>
      ) : (
        <>
          −<Price of={from.minus(total)} />
        </>
      )}
    </small>
  );
}

interface ComparisonProps {
  proposals: Proposal[];
  selected: number;
  onSelect: (index: number) => void;
}

/** A radio group whose options are columns, with their rows aligned. */
export function Comparison({ proposals, selected, onSelect }: ComparisonProps): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const group = useId();
  return (
    <Section title={say(words.compare)} aside={<small>{say(words.compareHint)}</small>}>
      <div className={styles.options} role="radiogroup" aria-label={say(words.compare)}>
        {proposals.map((proposal, index) => (
          <label key={index} className={styles.option}>
            <span className={styles.heading}>
              <span className={planStyles.badges}>
                <LabelBadges labels={labelsOf(proposal)} />
              </span>
              <input
                type="radio"
                name={group}
                checked={index === selected}
                onChange={() => onSelect(index)}
                aria-label={[
                  ...labelsOf(proposal).map((label) => say(labelWords[label])),
                  proposal.total.format(language),
                ].join(', ')}
              />
            </span>
            <span>
              <span className={styles.total}>
                <strong>
                  <Price of={proposal.total} />
                </strong>
                <Difference total={proposal.total} from={proposals[0]?.total} />
              </span>
              {proposal.legs.length > 0 && (
                <small>
                  {say(words.doorToDoor)} <Duration minutes={proposal.doorToDoorMinutes} />
                </small>
              )}
            </span>
            <span className={styles.items}>
              {proposal.legs.map((leg) => (
                <span key={itemKey(leg)} className={styles.item}>
                  <TravelIcon kind={leg.mode} />
                  <span>
                    <Clock at={leg.depart} /> – <Clock at={leg.arrive} since={leg.depart} />
                  </span>
                  <small>{describeItem(leg, language)}</small>
                </span>
              ))}
            </span>
            <span className={styles.items}>
              {proposal.stays.length === 0 && <small>{say(words.noHotel)}</small>}
              {proposal.stays.map((stay) => (
                <span key={itemKey(stay)} className={styles.item}>
                  <TravelIcon kind="hotel" />
                  <span>{hotelName(stay, language)}</span>
                  <small>
                    {say(
                      stay.kmToMeeting === null
                        ? words.nights(stay.nights.length)
                        : words.toMeeting(stay.kmToMeeting),
                    )}
                  </small>
                </span>
              ))}
            </span>
            <span className={planStyles.badges}>
              <VerdictBadge verdict={proposal.review.verdict} />
              {isSandbox(proposal) && <SandboxBadge />}
              <SourceBadges of={[...proposal.legs, ...proposal.stays]} />
            </span>
          </label>
        ))}
      </div>
    </Section>
  );
}
