import type { RunState } from '#runtime';
import { queryKey } from '#travel';
import type { Errand } from '../../errand.js';
import { endingsOf } from '../endings.js';
import { PRESENTATION } from '../results.js';
import { needsRepair, pinsToSettle, searchesToMake, worksheetOf } from '../worksheet.js';
import { tripRow } from './rows.js';

/** Where planning stands, whoever took the steps. */
export function situationOf(state: RunState, errand: Errand): object {
  const { language, startedAt } = errand;
  const sheet = worksheetOf(state);
  const { requirements, constraints, notebook, scores, wishes, combination, review } = sheet;
  const done = Object.entries({ requirements, constraints, notebook, scores, wishes, combination, review });
  return {
    done: done.flatMap(([step, result]) => (result ? [step] : [])),
    trip: requirements && tripRow(requirements.trip.brief, language),
    question: requirements?.question?.text[language],
    searchesToMake: notebook && searchesToMake(sheet, startedAt).map(queryKey),
    pinsDue: pinsToSettle(sheet, errand) || undefined,
    noPlanWanted:
      (!errand.offScript && !endingsOf(state, errand).some((ending) => ending === PRESENTATION)) || undefined,
    nothingFits: combination?.picks === null || undefined,
    proposals: review?.rows,
    repairDue: needsRepair(sheet) || undefined,
  };
}
