import { dateOf, tripBriefSchema } from '#travel';
import { Draft } from './edits/draft.js';
import { applyMessage } from './edits/edit.js';
import type { Calendar } from './sentence/calendar.js';
import { readSentence, type Sentence } from './sentence/sentence.js';
import type { Setting } from './setting.js';

/** Someone who names a day of the last two months has more likely slipped than means next year. */
const RECENT_DAYS = 60;

export function readIn(text: string, { now, places }: Setting): { sentence: Sentence; calendar: Calendar } {
  const calendar = { today: dateOf(now), recentDays: RECENT_DAYS };
  return { sentence: readSentence(text, calendar.today, places), calendar };
}

/** The trip that a sentence describes when it stands alone. */
export function journeyIn(sentence: Sentence, calendar: Calendar): Draft {
  const draft = new Draft(tripBriefSchema.parse({}), sentence, calendar);
  applyMessage(draft);
  return draft;
}
