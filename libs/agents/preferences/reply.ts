import { PREFERENCE_LIMITS } from '#contracts';
import type { PreferenceRequest } from '#language';
import { describePreference } from '#likings';
import { inBoth, joined, listed, type Preference, type Words } from '#travel';
import type { Revision } from './revise.js';

const NOTES: Partial<Record<Preference['topic'], Words>> = {
  seat: {
    zh: '座位偏好不影响方案排序，预订时会随订单提出。',
    en: 'A seat does not affect the ranking; it is asked for with the order.',
  },
  loyalty: {
    zh: '会员号只随该航空公司或酒店品牌的订单提交。',
    en: 'The number goes only with orders for that airline or brand.',
  },
};
const RANKS: Words = {
  zh: '以后的方案会照此排序，但差旅政策优先。',
  en: 'Plans are ranked with this in mind, within company policy.',
};
const NONE_HELD: Words = {
  zh: '你还没有保存任何偏好。可以这样告诉我：“以后都订靠窗”。',
  en: 'You have no saved preferences. You could say “always book a window seat”.',
};
const NOT_HELD: Words = {
  zh: '没有保存过这项偏好，所以没有改动。',
  en: 'No such preference is saved, so nothing changed.',
};
const NOT_READ: Words = {
  zh: '这句话我没有记下。我能长期记住：火车或飞机、出发时段、航空公司、车站或机场、酒店品牌、早餐、靠窗或过道，以及会员号（请说明是哪家的）。也可以在“偏好”页面填写。',
  en: 'I saved nothing from that. I can remember train or flight, times of day, airlines, stations and airports, hotel brands, breakfast, window or aisle, and loyalty numbers (say whose). You can also add them on the Preferences page.',
};

function quoted(preferences: Preference[]): Words {
  const labels = preferences.map(describePreference);
  return listed(labels.map(({ zh, en }) => ({ zh: `“${zh}”`, en: `“${en}”` })));
}

function* changes({ forgotten, recorded, refused }: Revision): Generator<Words> {
  if (forgotten.length > 0) {
    const { zh, en } = quoted(forgotten);
    yield { zh: `已删除${zh}。`, en: `Removed ${en}.` };
  }
  for (const { preference, replaced } of recorded) {
    const [saved, old] = [quoted([preference]), quoted(replaced)];
    yield replaced.length > 0
      ? {
          zh: `已记住${saved.zh}，替换了原来的${old.zh}。`,
          en: `Saved ${saved.en}, which replaces ${old.en}.`,
        }
      : { zh: `已记住${saved.zh}。`, en: `Saved ${saved.en}.` };
  }
  yield* new Set(recorded.map(({ preference }) => NOTES[preference.topic] ?? RANKS));
  if (refused.length > 0) {
    const { zh, en } = quoted(refused);
    yield {
      zh: `没有记下${zh}：最多保存 ${PREFERENCE_LIMITS.preferences} 条偏好，请先删除一条。`,
      en: `${en} was not saved: you can keep ${PREFERENCE_LIMITS.preferences} preferences. Delete one first.`,
    };
  }
}

function listing(held: Preference[]): Words[] {
  if (held.length === 0) return [NONE_HELD];
  const rows = held.map(describePreference).map((label) => inBoth((language) => `· ${label[language]}`));
  return [{ zh: '你保存的偏好：', en: 'Your saved preferences:' }, ...rows];
}

function linesFor({ list, forget }: PreferenceRequest, revision: Revision): Words[] {
  const changed = [...changes(revision)];
  if (changed.length > 0) return changed;
  if (list || forget === 'all') return listing(revision.held);
  return forget.length > 0 ? [NOT_HELD, ...listing(revision.held)] : [NOT_READ];
}

export function replyTo(request: PreferenceRequest, revision: Revision): Words {
  const lines = linesFor(request, revision);
  return joined(lines, '\n');
}
