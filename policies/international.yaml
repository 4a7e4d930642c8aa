# A sample policy for a company with offices in several countries. The format is described in docs/reference/policy-format.md.
name: { zh: 全球差旅政策（示例）, en: Global travel policy (sample) }
version: 1
effective: 2026-01-01
currency: USD
# No home country: a trip is international when it crosses a border.

grades:
  - { id: staff, name: { zh: 员工, en: Staff }, aliases: [employee, individual contributor] }
  - { id: manager, name: { zh: 经理, en: Manager }, aliases: [director] }
  - { id: executive, name: { zh: 高管, en: Executive }, aliases: [VP] }
defaultGrade: staff

tiers:
  Dearest cities: [New York, San Francisco, Boston, Zurich, Geneva, Singapore, Hong Kong]

floor:
  room: { amount: 25, currency: USD }
  hardSeatHours: 3

weights: { time: 35, price: 30, preference: 15, comfort: 20 }

# Sample figures: put in the rates that your finance team books at.
exchangeRates:
  base: USD
  asOf: 2026-01-01
  perUnit:
    { CNY: 0.141, EUR: 1.15, GBP: 1.32, JPY: 0.0065, HKD: 0.128, SGD: 0.77, AUD: 0.66, CAD: 0.72, CHF: 1.24 }

rules:
  - id: A1
    kind: request_required
    title: { zh: 大额出差先申请, en: Ask before a costly trip }
    effect: block
    over: 500

  - id: B1
    kind: travel_class
    title: { zh: 舱位与席别, en: Cabin and seat }
    effect: pay_excess
    limits:
      - { seat: second, berth: soft_sleeper, cabin: economy }
      - { overHours: 4, seat: first }
      - { overHours: 6, cabin: premium_economy }
      - { grades: [executive], overHours: 6, cabin: business }

  - id: B2
    kind: rail_first
    title: { zh: 短途乘火车, en: Take the train when it is quick }
    effect: approval
    underHours: 3.5

  - id: B3
    kind: lowest_fare
    title: { zh: 合理最低票价, en: Lowest logical fare }
    effect: approval
    windowHours: 3
    margin: { percent: 15, amount: 75 }

  - id: B4
    kind: advance_purchase
    title: { zh: 提前预订国内机票, en: Book domestic flights early }
    effect: warn
    trips: domestic
    mode: flight
    days: 7

  - id: B5
    kind: advance_purchase
    title: { zh: 提前预订国际机票, en: Book international flights early }
    effect: warn
    trips: international
    mode: flight
    days: 14

  - id: B6
    kind: preferred_carriers
    title: { zh: 协议航司, en: Preferred airlines }
    effect: warn
    carriers: [UA, LH, CA, SQ, NH]
    margin: { amount: 50 }

  - id: C1
    kind: nightly_cap
    title: { zh: 住宿费上限, en: Nightly hotel cap }
    effect: pay_excess
    rates:
      - { tier: Dearest cities, amount: { staff: 380, manager: 380, executive: 520 } }
      - places: [New York]
        country: US
        seasons: [{ from: 09-01, to: 12-20 }]
        amount: { staff: 460, manager: 460, executive: 600 }
      - { places: [London], country: GB, currency: GBP, amount: 260 }
      - { places: [Paris, Amsterdam, Munich, Dublin], currency: EUR, amount: 240 }
      - { country: JP, currency: JPY, amount: 32000 }
      - { country: CN, currency: CNY, amount: 900 }
      - { amount: 220 }

  - id: C2
    kind: preferred_hotels
    title: { zh: 协议酒店, en: Preferred hotels }
    effect: warn
    places: [London, Singapore]
    hotels: [Hilton, Marriott, Novotel]

  - id: D1
    kind: allowance
    for: meals
    title: { zh: 伙食补助, en: Meals }
    rates:
      - { tier: Dearest cities, amount: 95 }
      - { amount: 70 }

  - id: E1
    kind: trip_budget
    title: { zh: 单次出差预算, en: Trip budget }
    effect: approval
    amount: { staff: 6000, manager: 8000, executive: null }

approvals:
  id: A2
  title: { zh: 审批, en: Approvals }
  chain:
    - role: manager
    - { role: cost_centre_owner, when: { over: 3000, outOfPolicy: true } }
    - { role: finance, when: { over: 8000 } }
  autoApproveUpTo: 800
  bookFirstWithinHours: 24
  remindAfterHours: 24
  escalateAfterHours: 48
  tolerance: { percent: 10, amount: 100, days: 2 }

prose:
  - id: F1
    title: { zh: 报销, en: Expenses }
    text:
      zh: 请在 60 天内提交报销；25 美元以上的支出须附收据或发票。
      en: Claim within 60 days, with a receipt for anything over US$25.
  - id: F2
    title: { zh: 签证与保险, en: Visas and insurance }
    text:
      zh: 签证费和必需的疫苗费用由公司承担。公司已统一投保差旅保险，请勿另行购买。
      en: The company pays for visas and required vaccinations. You are covered by its travel insurance, so do not buy more.
  - id: F3
    title: { zh: 租车, en: Rental cars }
    text:
      zh: 仅在比出租车或火车更省钱时租车，车型不高于中型，还车前请加满油。
      en: Rent a car only when it costs less than taxis or trains. Take a mid-size or smaller, and return it full.
  - id: F4
    title: { zh: 无障碍与健康需求, en: Access and health needs }
    text:
      zh: 因残障、怀孕或健康原因需要其他舱位或房型的，人力资源部门可批准长期例外，无需向经理说明病情。
      en: If a disability, pregnancy or medical condition calls for another seat or room, the people team can grant a standing exception. You need not tell your manager why.
