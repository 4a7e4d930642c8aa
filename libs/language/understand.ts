import { dateOf, type City, type Instant, type Language, type LocalDate, type Mode } from '#travel';
import { destinations, endDate, startDate } from './brief/route.js';
import { modeIn } from './edits/rides.js';
import { intentOf, type Intent } from './intent.js';
import { journeyIn } from './reading.js';
import { inquiriesIn } from './sentence/inquiries.js';
import { quote, readSentence, wordsOf, type Sentence } from './sentence/sentence.js';
import { ofKind, stated } from './sentence/tokens.js';

export interface Understanding {
  intent: Intent;
  /** False when a model, if there is one, should look at the message. */
  confident: boolean;
  language: Language;
  /** Cities are named in the message's language; one that is not known, as it was typed. */
  origin: string | null;
  destination: string | null;
  mode: Mode | null;
  date: LocalDate | null;
  returnDate: LocalDate | null;
}

/** The city's name, less the accents or the "New" that the message leaves off: Cancun, Delhi. */
function asCalled(name: string, sentence: Sentence): string {
  const said = ofKind(sentence.tokens, 'place').map((place) => wordsOf(sentence, place).split(',')[0]);
  const forms = [name.normalize('NFD').replace(/\p{M}/gu, ''), name.replace(/^(?:New |新)/, '')];
  return forms.find((form) => said.includes(form.toLowerCase())) ?? name;
}

/** Reads one message alone, with no conversation behind it and nothing assumed. */
export function understand(text: string, now: Instant): Understanding {
  const today = dateOf(now);
  const sentence = readSentence(text, today);
  const { language } = sentence.text;
  const { intent, confident } = intentOf(sentence);
  if (intent === 'other') {
    return {
      intent,
      confident,
      language,
      origin: null,
      destination: null,
      mode: null,
      date: null,
      returnDate: null,
    };
  }
  const draft = journeyIn(sentence, { today, recentDays: 0 });
  const { brief } = draft;
  const [leg] = brief.legs;
  const nameOf = (city: City | null | undefined, from: boolean): string | null => {
    const places = intent === 'plan' ? stated(sentence.tokens, 'place') : ofKind(sentence.tokens, 'place');
    const said = places.find(({ role }) => (role === 'from') === from);
    const doubted =
      said && (draft.doubt ?? (intent !== 'plan' && !leg?.from))
        ? (said.places[0]?.city.name[language] ?? quote(sentence, said))
        : null;
    return city ? asCalled(city.name[language], sentence) : doubted;
  };
  const destination = nameOf(destinations(brief)[0], false);
  const mode = leg?.mode ?? (brief.legs.some((other) => other.mode) ? null : modeIn(sentence.tokens));
  return {
    intent,
    confident:
      confident && !draft.doubt && !(intent === 'plan' && !destination && inquiriesIn(sentence).length > 0),
    language,
    origin: nameOf(leg?.from, true),
    destination,
    mode: mode === 'any' ? null : mode,
    date: startDate(brief) ?? brief.meetings[0]?.date ?? null,
    returnDate: endDate(brief) ?? (brief.meetings.length > 1 ? brief.meetings.at(-1)?.date : null) ?? null,
  };
}
