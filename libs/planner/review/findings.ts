import type { Finding, Offer, Words } from '#travel';
import type { Facts } from '../facts.js';
import { isPinned, type Trip } from './trip.js';

/** One dimension of the review. */
export interface Check {
  findings(trip: Trip, facts: Facts): Finding[];
  /** The findings that blame one offer, where that is much less work. Repair asks it of every alternative. */
  about?(offerId: string, trip: Trip, facts: Facts): Finding[];
  /** What was checked, for when nothing was found. */
  passed(trip: Trip, facts: Facts): Words;
  /** Which outside facts it used, or had to do without. */
  basis?(facts: Facts): Words[];
}

type Report = (code: string, atFault: Pick<Offer, 'id'>[], text: Words) => Finding;

function reporter(verdict: Finding['verdict']): Report {
  return (code, atFault, text) => ({ code, verdict, text, offerIds: atFault.map(({ id }) => id) });
}

export const failure = reporter('fail');
export const warning = reporter('warning');

/** For a departure from the traveller's own words: pinning the offer is a later word, so then it only warns. */
export function unlessPinned(facts: Facts): Report {
  return (code, atFault, text) =>
    (atFault.every(({ id }) => isPinned(id, facts)) ? warning : failure)(code, atFault, text);
}

export function failuresFirst(a: Pick<Finding, 'verdict'>, b: Pick<Finding, 'verdict'>): number {
  return Number(b.verdict === 'fail') - Number(a.verdict === 'fail');
}
