import type { BriefSection, DestinationBrief, ListedPlace } from '#contracts';
import { cite, formatDate, SKY_NAMES, type DayForecast, type Language, type Words } from '#travel';

const MOST_NAMED = 3;
const COMMA = { zh: '、', en: ', ' };

function dayOf({ date, sky, low, high }: DayForecast, language: Language): string {
  const range = { zh: `${low}～${high}°C`, en: `${low} to ${high}°C` }[language];
  return [formatDate(date, language), sky && SKY_NAMES[sky][language], range]
    .filter(Boolean)
    .join(language === 'zh' ? ' ' : ', ');
}

function namesOf(places: ListedPlace[], language: Language): string {
  return places
    .slice(0, MOST_NAMED)
    .map(({ name }) => name[language])
    .join(COMMA[language]);
}

/** The brief in a few lines, for a reader without the card. It holds no web prose, since a model may read it later. */
export function summaryOf(
  { city, weather, entry, meals, sights, news }: DestinationBrief,
  language: Language,
): string {
  const line = (section: BriefSection, facts: Words | null, more: Words[] = []): string => {
    const source = section.source && cite(section.source, city.zone);
    const cited = source && { zh: `来源：${source.zh}。`, en: `Source: ${source.en}.` };
    const parts = facts ? [facts, cited, ...more] : [...section.notices, ...more];
    return parts.flatMap((part) => part?.[language] ?? []).join(language === 'zh' ? '' : ' ');
  };
  const lines: string[] = [];
  if (weather) {
    const days = weather.days.map((day) => dayOf(day, language));
    const facts = { zh: `${city.name.zh}：${days.join('；')}。`, en: `${city.name.en}: ${days.join('; ')}.` };
    lines.push(days.length > 0 ? line(weather, facts, weather.notices) : line(weather, null));
  }
  if (entry) {
    const checks = entry.checks.map(({ text }) => text);
    lines.push(line(entry, entry.verdict, entry.verdict ? [...checks, ...entry.notices] : checks));
  }
  if (meals) {
    const [names, daily] = [namesOf(meals.places, language), meals.allowance?.format(language)];
    const facts = {
      zh: `${meals.near.zh}附近可以去：${names}。`,
      en: `To eat near ${meals.near.en}: ${names}.`,
    };
    const allowance = {
      zh: `你的伙食补助是每天 ${daily ?? ''}。`,
      en: `Your meal allowance is ${daily ?? ''} a day.`,
    };
    lines.push(line(meals, names ? facts : null, daily ? [allowance] : []));
  }
  if (sights) {
    const names = namesOf(sights.places, language);
    lines.push(
      line(
        sights,
        names
          ? { zh: `${city.name.zh}可以看看：${names}。`, en: `To see in ${city.name.en}: ${names}.` }
          : null,
      ),
    );
  }
  if (news) {
    const { length } = news.items;
    const facts = {
      zh: `找到 ${length} 条${city.name.zh}的新闻。`,
      en: `News items found for ${city.name.en}: ${length}.`,
    };
    lines.push(line(news, length > 0 ? facts : null));
  }
  return lines.join('\n');
}
