import { DESTINATION_TOPICS, type DestinationBrief, type DestinationTopic } from '#contracts';
import { entryOf } from './entry.js';
import { mapOf } from './map.js';
import { mealsOf, sightsIn } from './outings.js';
import { sectionOf, type Briefing, type Visit } from './visit.js';
import { weatherOf } from './weather.js';

const MOST_NEWS = 5;

/** Only the city's name is sent: no dates, venue or traveller. */
async function newsOf({ city }: Visit, { guide, signal }: Briefing): Promise<DestinationBrief['news']> {
  const query =
    city.country === 'CN'
      ? `${city.name.zh} 最新 出行 交通 新闻`
      : `${city.name.en} latest travel and transport news`;
  const found = await guide.news(query, signal);
  return {
    ...sectionOf(found, { zh: '新闻搜索工具', en: 'news' }),
    items: found.value?.slice(0, MOST_NEWS) ?? [],
  };
}

/** Without `topics`, all that apply. One section's failure leaves the others whole. */
export async function briefOf(
  visit: Visit,
  briefing: Briefing,
  topics?: DestinationTopic[],
): Promise<DestinationBrief> {
  const { city, from, to, travellers, home } = visit;
  const wanted = topics ?? DESTINATION_TOPICS.filter((topic) => topic !== 'entry' || city.country !== home);
  const section = async <Section>(
    topic: DestinationTopic,
    write: (visit: Visit, briefing: Briefing) => Promise<Section>,
  ): Promise<Section | undefined> => (wanted.includes(topic) ? write(visit, briefing) : undefined);
  const [weather, entry, meals, sights, news] = await Promise.all([
    section('weather', weatherOf),
    section('entry', entryOf),
    section('meals', mealsOf),
    section('sights', sightsIn),
    section('news', newsOf),
  ]);
  const outings = { meals: meals?.section, sights: sights?.section };
  const mapped = !topics || Object.values(outings).some((outing) => outing?.places.length);
  const map = mapped ? mapOf(visit, outings, [...(meals?.found ?? []), ...(sights?.found ?? [])]) : undefined;
  return { city, from, to, travellers, weather, entry, ...outings, news, map };
}
