import { z } from 'zod';
import { clockOf, listed, Money, plural, type TransportOffer, type Words } from '#travel';
import { excessOver } from '../amounts.js';
import { describeMargin, marginSchema, withinMargin } from '../margin.js';
import { cityOf, cityWords, oncePerList, routeKey } from '../negotiated/names.js';
import { nameSchema, POLICY_LIMITS } from '../terms.js';
import { refusal } from '../wording.js';
import { cheapestNear, reasonable, routeOf, windowHoursSchema } from './departures.js';
import { ruleKind, ruleSchema } from './kind.js';

const carrierSchema = z.string().regex(/^[A-Z\d]{2}$/, "must be an airline's IATA code such as MU");
const routeSchema = z.strictObject({ carrier: carrierSchema, from: nameSchema, to: nameSchema });
export type Route = z.infer<typeof routeSchema>;

const NONE: Route[] = [];
const ROUTES_NAMED = 10;

const keysOf = oncePerList(
  (routes: Route[]) =>
    new Set(
      routes.map(({ carrier, from, to }) =>
        routeKey(carrier, cityOf(from)?.id ?? from, cityOf(to)?.id ?? to),
      ),
    ),
);

function describeRoute({ carrier, from, to }: Route): Words {
  const [one, other] = [cityWords(from), cityWords(to)];
  return { zh: `${carrier} ${one.zh}⇄${other.zh}`, en: `${carrier} ${one.en} ⇄ ${other.en}` };
}

export const preferredCarriersRule = ruleKind({
  name: { zh: '协议航空公司', en: 'Preferred airlines' },
  labels: {
    carriers: { zh: '航空公司（IATA 代码）', en: 'Airlines (IATA codes)' },
    routes: { zh: '协议航线', en: 'Negotiated routes' },
    carrier: { zh: '航空公司（IATA 代码）', en: 'Airline (IATA code)' },
    from: { zh: '一端的城市', en: 'Between' },
    to: { zh: '另一端的城市', en: 'And' },
  },
  topic: 'booking',
  schema: ruleSchema
    .extend({
      kind: z.literal('preferred_carriers'),
      /** Preferred wherever they fly. */
      carriers: z.array(carrierSchema).min(1).max(100).optional(),
      /** Each airline is preferred between its two cities, both ways. */
      routes: z.array(routeSchema).min(1).max(POLICY_LIMITS.negotiated).optional(),
      windowHours: windowHoursSchema.default(2),
      /** How much dearer a preferred airline may be and still be the one to take. */
      margin: marginSchema.prefault({}),
    })
    .refine(({ carriers, routes }) => carriers ?? routes, {
      path: ['carriers'],
      ...refusal({ zh: '须填写航空公司或协议航线', en: 'is needed, unless the rule has routes' }),
    }),

  describe({ carriers = [], routes = NONE, windowHours, margin }, { terms }) {
    const more = routes.length - ROUTES_NAMED;
    const airlines = listed([
      ...carriers,
      ...routes.slice(0, ROUTES_NAMED).map(describeRoute),
      ...(more > 0 ? [{ zh: `另有 ${more} 条航线`, en: `and ${plural(more, 'more route')}` }] : []),
    ]);
    const dearer = describeMargin(margin, terms);
    return {
      zh: `前后 ${windowHours} 小时内有协议航司（${airlines.zh}）的航班且${dearer ? `贵出不超过 ${dearer.zh}` : '票价不更高'}时，应优先选择。`,
      en: `Take a preferred airline (${airlines.en}) when one flies within ${plural(windowHours, 'hour')} and is ${dearer ? `dearer by no more than ${dearer.en}` : 'no dearer'}.`,
    };
  },

  entries: ({ routes = NONE }) => routes.map(describeRoute),

  rides({ carriers = [], routes = NONE, windowHours, margin }, { terms }, { alternatives, now }) {
    const preferred = ({ carrier, from, to }: TransportOffer): boolean =>
      carrier !== null &&
      (carriers.includes(carrier) || keysOf(routes).has(routeKey(carrier, from.cityId, to.cityId)));
    const preferredNear = cheapestNear(
      reasonable(alternatives, terms, now).filter(preferred),
      terms,
      windowHours,
      (offer) => `${routeOf(offer)}|${offer.class}`,
    );
    return (offer) => {
      const other = offer.mode === 'flight' && !preferred(offer) && preferredNear(offer);
      if (!other || !withinMargin(other.price, offer.price, margin, terms)) return null;
      const excess = excessOver(offer.price, other.price, terms);
      return {
        text: {
          zh: `${offer.number} 不是协议航司；协议航班 ${other.number} 于 ${clockOf(other.depart)} 出发，${other.price.format('zh')}。`,
          en: `${offer.number} is not on a preferred airline; ${other.number} is, at ${clockOf(other.depart)} for ${other.price.format('en')}.`,
        },
        excess: excess instanceof Money ? excess : null,
      };
    };
  },
});
