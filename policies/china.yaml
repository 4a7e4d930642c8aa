# A sample policy for a Chinese company. The format is described in docs/reference/policy-format.md.
name: { zh: 差旅管理办法（示例）, en: Travel policy (sample) }
version: 1
effective: 2026-01-01
currency: CNY
country: CN

grades:
  - { id: staff, name: { zh: 员工, en: Staff }, aliases: [普通员工, employee] }
  - { id: manager, name: { zh: 经理, en: Manager }, aliases: [总监, director] }
  - { id: executive, name: { zh: 高管, en: Executive }, aliases: [副总裁, VP] }
defaultGrade: staff

tiers:
  一线城市: [北京, 上海, 广州, 深圳]
  重点城市: [天津市, 重庆市, 杭州, 南京, 苏州, 成都, 武汉, 西安, 长沙, 郑州, 青岛, 宁波, 厦门, 大连, 三亚]

floor:
  room: { amount: 100, currency: CNY }
  hardSeatHours: 4

weights: { time: 30, price: 35, preference: 15, comfort: 20 }

# Sample figures: put in the rates that your finance team books at.
exchangeRates:
  base: CNY
  asOf: 2026-01-01
  perUnit:
    {
      USD: 7.1,
      EUR: 8.2,
      GBP: 9.4,
      JPY: 0.046,
      HKD: 0.91,
      MOP: 0.88,
      TWD: 0.23,
      KRW: 0.0049,
      SGD: 5.5,
      THB: 0.22,
      MYR: 1.7,
      AUD: 4.7,
      CAD: 5.1,
      CHF: 8.8,
      AED: 1.93,
      INR: 0.08,
    }

rules:
  - id: '2.1'
    kind: request_required
    title: { zh: 先申请，后预订, en: Request before booking }
    effect: approval

  - id: '3.1'
    kind: travel_class
    title: { zh: 席别与舱位, en: Seat and cabin class }
    effect: approval
    limits:
      - { grades: [staff], seat: second, berth: hard_sleeper, cabin: economy }
      - { grades: [staff], overHours: 6, seat: first, berth: soft_sleeper }
      - { grades: [manager], seat: first, berth: soft_sleeper, cabin: economy }
      - { grades: [manager], overHours: 6, cabin: premium_economy }
      - { grades: [executive], seat: business, berth: soft_sleeper, cabin: business }

  - id: '3.2'
    kind: rail_first
    title: { zh: 短途优先乘火车, en: Rail first on short journeys }
    effect: warn
    underHours: 4

  - id: '3.3'
    kind: lowest_fare
    title: { zh: 合理最低票价, en: Lowest logical fare }
    effect: warn
    windowHours: 2
    margin: { percent: 20, amount: 200 }

  - id: '3.4'
    kind: advance_purchase
    title: { zh: 提前订票, en: Advance purchase }
    effect: warn
    mode: flight
    days: 3

  - id: '4.1'
    kind: nightly_cap
    title: { zh: 住宿费标准, en: Nightly hotel cap }
    effect: approval
    rates:
      - { tier: 一线城市, amount: { staff: 600, manager: 800, executive: 1300 } }
      - { tier: 重点城市, amount: { staff: 450, manager: 650, executive: 1000 } }
      - places: [三亚]
        seasons: [{ from: 11-01, to: 03-31 }]
        amount: { staff: 650, manager: 850, executive: 1400 }
      - places: [青岛, 大连]
        seasons: [{ from: 07-01, to: 08-31 }]
        amount: { staff: 550, manager: 750, executive: 1200 }
      - { country: CN, amount: { staff: 380, manager: 520, executive: 800 } }
      - places: [香港, 东京, 新加坡, 伦敦, 巴黎, 纽约, 旧金山]
        amount: { staff: 1800, manager: 2400, executive: 3500 }
      - amount: { staff: 1200, manager: 1600, executive: 2500 }

  - id: '5.1'
    kind: allowance
    for: meals
    title: { zh: 伙食补助, en: Meal allowance }
    rates:
      - { tier: 一线城市, amount: 120 }
      - { country: CN, amount: 100 }
      - { amount: 350 }

  - id: '5.2'
    kind: allowance
    for: local_transport
    title: { zh: 市内交通补助, en: Local transport allowance }
    rates:
      - { country: CN, amount: 80 }
      - { amount: 200 }

  - id: '6.1'
    kind: trip_budget
    title: { zh: 国内出差预算, en: Domestic trip budget }
    effect: approval
    trips: domestic
    amount: { staff: 10000, manager: 15000 }

approvals:
  id: '2.2'
  title: { zh: 审批权限, en: Who approves }
  chain:
    - role: manager
    - { role: cost_centre_owner, when: { over: 15000 } }
    - { role: finance, when: { over: 30000, international: true } }
  remindAfterHours: 24
  escalateAfterHours: 72
  tolerance: { percent: 10, amount: 200, days: 1 }

prose:
  - id: '7.1'
    title: { zh: 报销与发票, en: Expenses and receipts }
    text:
      zh: 出差结束后 30 天内提交报销，并附行程单和抬头为公司的发票。发票遗失的，须书面说明并经直属经理确认。
      en: Claim expenses within 30 days of returning, with the itinerary and invoices made out to the company. For a lost receipt, write a note and have your manager confirm it.
  - id: '7.2'
    title: { zh: 退票与改签, en: Cancellations and changes }
    text:
      zh: 因工作变动产生的退票费、改签费由公司承担；因个人原因产生的，由本人承担。
      en: The company pays cancellation and change fees when the work changes. Fees that arise for personal reasons are yours.
  - id: '7.3'
    title: { zh: 顺道私人行程, en: Adding personal days }
    text:
      zh: 经直属经理同意，可在出差前后安排休假或探亲。私人日期的住宿、家属的费用和多出的票价由本人承担，也不发放补助。
      en: With your manager's consent you may add holiday or a weekend to a trip. You pay for those nights, for family who come along and for any higher fare, and no allowance is paid for those days.
  - id: '7.4'
    title: { zh: 出租车与网约车, en: Taxis and ride-hailing }
    text:
      zh: 往返机场、车站，以及 22 点以后打车的费用，可凭票据实报销，当天不再发放市内交通补助。
      en: Taxis to and from airports and stations, and after 22:00, are repaid against receipts, in place of that day's local transport allowance.
  - id: '7.5'
    title: { zh: 里程与积分, en: Miles and points }
    text:
      zh: 航空里程和酒店积分归个人所有，但不得为累积里程或积分而选择更贵的行程。
      en: Air miles and hotel points are yours to keep, but are never a reason to choose a dearer trip.
  - id: '7.6'
    title: { zh: 客户招待, en: Entertaining clients }
    text:
      zh: 宴请客户须事先申请，按业务招待费另行报销，不计入差旅费。
      en: Ask before you host a client dinner, and claim it as entertainment rather than travel.
