import { addDays, type LocalDate, type Mode, type TravelClass } from '#travel';

export const HOME = 'cn-beijing';

export const DEPARTMENTS = {
  'CC-100': '销售部 Sales',
  'CC-200': '研发部 Engineering',
  'CC-300': '市场部 Marketing',
};

/** A manager comes before their people. `approver` and `admin` are the demo's own accounts. */
export const CAST = [
  { login: 'sales-rep', name: '示例销售代表 Sample Sales Rep', costCentre: 'CC-100', manager: 'approver' },
  { login: 'consultant', name: '示例售前顾问 Sample Consultant', costCentre: 'CC-100', manager: 'approver' },
  { login: 'marketer', name: '示例市场专员 Sample Marketer', costCentre: 'CC-300', manager: 'approver' },
  { login: 'team-lead', name: '示例研发主管 Sample Team Lead', costCentre: 'CC-200', manager: 'admin' },
  { login: 'engineer', name: '示例工程师 Sample Engineer', costCentre: 'CC-200', manager: 'team-lead' },
] as const;
export type Login = (typeof CAST)[number]['login'];

export const PURPOSES = {
  'CC-100': '示例：拜访客户 Sample: customer visit',
  'CC-200': '示例：现场交付 Sample: on-site delivery',
  'CC-300': '示例：行业展会 Sample: trade fair',
};

/** Invented. The fare and the nightly rate are in yuan, and within the sample policy. */
const ROUTES = [
  {
    city: 'cn-shanghai',
    mode: 'train',
    numbers: ['G3', 'G24'],
    arrives: ['13:35', '21:35'],
    fare: 662,
    nightly: 540,
  },
  {
    city: 'cn-shenzhen',
    mode: 'flight',
    numbers: ['CA1303', 'CA1304'],
    arrives: ['12:15', '20:10'],
    fare: 1280,
    nightly: 560,
  },
  {
    city: 'cn-hangzhou',
    mode: 'train',
    numbers: ['G35', 'G40'],
    arrives: ['13:40', '21:45'],
    fare: 673,
    nightly: 420,
  },
  {
    city: 'cn-chengdu',
    mode: 'flight',
    numbers: ['CA4102', 'MU6646'],
    arrives: ['12:05', '19:50'],
    fare: 1090,
    nightly: 410,
  },
  {
    city: 'cn-shanghai',
    mode: 'flight',
    numbers: ['MU5102', 'CA1518'],
    arrives: ['11:15', '19:20'],
    fare: 980,
    nightly: 580,
  },
  {
    city: 'cn-guangzhou',
    mode: 'flight',
    numbers: ['CZ3108', 'HU7804'],
    arrives: ['12:20', '20:10'],
    fare: 1310,
    nightly: 520,
  },
  {
    city: 'cn-wuhan',
    mode: 'train',
    numbers: ['G67', 'G70'],
    arrives: ['13:15', '21:20'],
    fare: 623,
    nightly: 380,
  },
] as const;

export interface SampleTrip {
  login: Login;
  route: { city: string; mode: Mode; numbers: readonly string[]; arrives: readonly string[]; fare: number };
  startDate: LocalDate;
  endDate: LocalDate;
  bookedOn: LocalDate;
  nightly: number;
  /** What the outward ticket cost above the cheapest beside it, in yuan. */
  premium: number;
  firstClass: boolean;
  minutesToDecide: number;
  rejected: boolean;
}

const TRIPS = 48;
const DAYS_APART = 6.9;
/** The first trips began this long ago, so that some people are away on the day of the first start. */
const UNDER_WAY = [1, 0, 1];
const PREMIUMS = [0, 60, 0, 0, 340, 0, 120, 0, 0, 420, 0];
const MINUTES_TO_DECIDE = [35, 190, 12, 75, 420, 55, 1310, 140, 25, 260, 95, 1620, 48];

/** About eleven months, the latest first. The cycles' lengths share no factor, so that no two trips are alike. */
export function sampleTrips(today: LocalDate): SampleTrip[] {
  return Array.from({ length: TRIPS }, (_, turn) => {
    const inTurn = <Each>(cycle: readonly Each[]): Each => cycle[turn % cycle.length] as Each;
    const route = inTurn(ROUTES);
    const startDate = addDays(today, -(UNDER_WAY[turn] ?? Math.round((turn - 1) * DAYS_APART)));
    return {
      login: CAST[(turn * 2) % CAST.length]?.login ?? CAST[0].login,
      route,
      startDate,
      endDate: addDays(startDate, inTurn([3, 2, 2, 1])),
      bookedOn: addDays(startDate, -inTurn([8, 6, 12, 5, 9, 7, 1, 10, 6])),
      nightly: route.nightly + (turn % 6 === 4 ? 130 : 0),
      premium: route.mode === 'flight' ? inTurn(PREMIUMS) : 0,
      firstClass: route.mode === 'train' && turn % 8 === 6,
      minutesToDecide: inTurn(MINUTES_TO_DECIDE),
      rejected: turn % 17 === 12,
    };
  });
}

export interface WaitingTrip {
  login: Login;
  city: string;
  daysAhead: number;
  nights: number;
  /** What it is planned for. Without one, it is filed with its estimate, in yuan, and no plan. */
  wish?: { mode: Mode; class?: TravelClass; minStars?: number };
  estimate: number;
  /** For a wish that the sample policy does not allow. */
  reason?: { code: string; note: string };
}

/** The first three wait for the approver, and the last for the admin. */
export const WAITING: WaitingTrip[] = [
  {
    ...{ login: 'sales-rep', city: 'cn-shenzhen', daysAhead: 9, nights: 2, estimate: 4700 },
    wish: { mode: 'flight', minStars: 5 },
    reason: { code: 'client', note: '示例：会场酒店 Sample: the venue’s own hotel' },
  },
  {
    ...{ login: 'consultant', city: 'cn-nanjing', daysAhead: 12, nights: 3, estimate: 2700 },
    wish: { mode: 'train', class: 'first', minStars: 3 },
    reason: { code: 'health_safety', note: '示例：腿伤未愈 Sample: a leg injury' },
  },
  {
    ...{ login: 'marketer', city: 'cn-hangzhou', daysAhead: 13, nights: 1, estimate: 1800 },
    wish: { mode: 'train', minStars: 3 },
  },
  { login: 'team-lead', city: 'cn-chengdu', daysAhead: 16, nights: 3, estimate: 3450 },
];
