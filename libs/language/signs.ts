import { wholeWords } from './sentence/scanner.js';

const { raw } = String;
/** Up to a few words within one clause. */
const GAP = '[^,;.!?]{0,14}';
const WORDS = '[^,;.!?]{0,40}';
const ZH_ITEM = '(?:票|酒店|房间?|航班|订单|预订|高铁|火车|飞机|住宿)';
const EN_ITEM = '(?:hotel|room|flights?|trains?|tickets?|bookings?|reservations?|orders?)';

/** The vocabulary of each request, shared with the readers that look closer at it. */
export const SIGNS = {
  weather: wholeWords(
    raw`天气|气温|温度|湿度|下不?下?[雨雪]|有没?有?[雨雪]|降[雨雪温水]|台风|雾霾|空气质量|紫外线|[多几]少?度|冷不冷|热不热|[冷热]吗|会不会[很太]?[冷热]|带伞|[刮大]风|有雾|大雾|暴雨|雷雨|雷阵雨|阵雨|多云|出太阳|晒不晒|几级风|气候|天儿|风[力大]|[晴阴]天|[是放转]晴|阴天|穿什么|weather|forecast|temperatures?(?! (?:of|to|for) )|rain(?:ing|y)?|snow(?:ing|y)?|sunny|cloudy|humid(?:ity)?|windy?|umbrella|(?:thunder)?storms?|stormy|fog(?:gy)?|precipitation|showers|hail|blizzard|freezing|overcast|(?:pack|bring|need|wear) (?:an? |my )?(?:coat|jacket|raincoat|sweater|sunscreen)|like outside|(?:be|get|is it) (?:hot|cold|warm|chill)(?:er|ter|y|ier)?|how (?:hot|cold|warm)|(?:is it|will it be|going to be) (?:hot|cold|warm|chilly|nice)|degrees outside`,
  ),
  request: wholeWords(
    raw`(?:出差|差旅)(?:申请|审批|单)|申请单|申请${GAP}出差|(?:[提填交写建起]|发起|撤[回销]|修改|我的|取消)${GAP}申请|申请${GAP}(?:批|通过|状态|进度|撤|改|驳回)|审批(?:通过|进度|状态|到哪|了|结果)|批了[吗没]|批下来|(?:travel|trip) (?:requests?|applications?|authori[sz]ations?|approvals?)|(?:my(?: \w+)?|pending|approved|a new) requests?|(?:file|submit|raise|withdraw|put in) (?:an?|the|my) (?:request|application)|(?:request|get|ask for|apply for) approval|apply for a (?:business )?trip|(?:trip|request)${WORDS} (?:been )?approved|approved? my trip|sign(?:ed)? off on ${WORDS}trip|(?<!do )i need (?:an )?approval for`,
  ),
  conflicts: wholeWords(
    '冲突|撞[期车了]|重叠|conflicts?|conflicting|clash(?:es|ing)?|overlaps?|overlapping|double[- ]booked',
  ),
  trips: wholeWords(
    raw`我${GAP}(?:有哪些|有什么|有几[个次趟]|有没有)(?:出差|行程)|(?:看看?|查|列出?|显示)${GAP}我的?${GAP}(?:行程|出差)(?:安排|记录|列表)?(?=[;?!吧]?$)|^我的(?:行程|出差)(?:记录|列表|呢)?[;?]?$|(?:取消|撤销)${GAP}(?:出差|行程)|(?:出差|行程)${GAP}(?:取消|不去了)|(?:show|list|see|view|what are|what's|check)(?: me)?(?: all)? my (?:upcoming |next |past )?(?:business )?(?:trips|itinerar(?:y|ies))|my upcoming trips|what (?:have i got|do i have) coming up|(?:what|which|any) (?:upcoming )?trips|(?:cancel|withdraw|call off) (?:my|the) (?:\w+ )?trip|trip (?:is|was|got|has been) (?:off|cancell?ed|called off)(?=[.!;]?$)`,
  ),
  elsewhere: wholeWords(
    raw`(?:自己|在外面|别处|携程|飞猪|去哪儿|12306|官网)${GAP}[订定买][了的好][^;.!?]{0,40}(?:记|登记|录入|加到|补录)|(?:登记|补录|录入|记录)${WORDS}${ZH_ITEM}|(?:record|log|register) (?:a|an|my|the|this)${WORDS}${EN_ITEM}|(?:booked|bought)${WORDS}(?:myself|elsewhere|on my own|directly|on ctrip|on expedia)`,
  ),
  choose: wholeWords(
    raw`(?:[订定选要]|就|按)${GAP}(?:方案 ?[一二三四1-4a-d]|第[一二三四1-4]个?(?:方案|吧|$|[,;!])|(?:推荐|最[便快好优佳省]|这个|那个)[^,;]{0,3}方案)|[订定](?:最便宜|最快|推荐)的(?:那个)?吧?(?=$|[,;!])|(?:方案 ?[一二三四1-4a-d]|第[一二三四1-4]个方案)[^;.!?]{0,14}[订定]|^(?:方案 ?[一二三四1-4]|(?:option|proposal) [1-4])(?:吧| please)?[;.!]?$|(?:option|proposal) [1-4][^;.!?]{0,30}\bbook|就?[订定][这那]个|就[这那]个了?吧?$|就这[么样][订定]|下单|出票吧|(?:book|take|choose|pick|reserve|go with|go for|buy) (?:me )?(?:the )?(?:(?:option|proposal|plan|number|no\.?|#) ?(?:[1-4a-d]|one|two|three|four)|(?:first|second|third|fourth|last|1st|2nd|3rd|4th|cheapest|fastest|best|recommended|preferred)(?: (?:one|option|proposal|plan)|(?= ?(?:$|[,.;!]|please))))|book (?:it|this|that)(?! ${EN_ITEM})|go ahead and book(?= ?(?:$|[,.;!]))`,
  ),
  confirm: wholeWords(
    raw`^(?:好的?,? ?|是的,? ?|我)?确[认定](?:了|吧|预订|下单|支付|付款)?(?=$|[,;! ])|直接付|付款吧|去?支付吧|付了吧|^(?:(?:yes|ok|okay),? )?(?:i |please )?confirm(?:ed)?(?= ?(?:$|[,.;!]|and |it|the (?:booking|order)))|(?:just|and) pay(?! the (?:difference|excess|extra))|pay (?:for it|now|it)`,
  ),
  cancel: wholeWords(
    raw`退票|退订|退掉|退款|[都全]退了|cancel (?:everything|it all)|退(?!房)${GAP}${ZH_ITEM}|${ZH_ITEM}${GAP}(?:退[了掉一吗]|能退|取消)|取消${GAP}${ZH_ITEM}|(?:cancel|cancell?ing|refund)\b${WORDS}\b${EN_ITEM}|${EN_ITEM}${WORDS} (?:cancell?ed|refunded)|${EN_ITEM}[^;!?]{0,60}\bcancel (?:it|them|that)`,
  ),
  rebook: wholeWords(
    raw`改签|(?<!会|会议|活动)改期|(?:我的|订的|订好的|买的)${GAP}${ZH_ITEM}${GAP}[改换]|rebook|(?:change|move|reschedule|switch|modify|push) my (?:\w+ ){0,2}${EN_ITEM}`,
  ),
  longer: wholeWords(
    raw`多[待呆住留]|续住|延住|再[待呆住][一两二三\d]|extend my (?:stay|hotel|trip)|stay(?:ing)? (?:\w+ ){0,3}longer|stay(?:ing)? (?:for )?(?:an extra|another|\w+ (?:more|extra)) (?:day|night)s?`,
  ),
  missed: wholeWords(
    raw`没赶上|没有赶上|赶不上|误了?[车机]|错过了?${GAP}(?:车|高铁|飞机|航班)|(?:missed|(?:going to|will|gonna) miss|(?:won't|can't) make) (?:my|the) (?:\w+ )?(?:train|flight|plane|connection)`,
  ),
  bookings: wholeWords(
    raw`我的(?:订单|预订)|订单(?:状态|列表|号)|我[订定]了(?:哪些|什么)|(?:出票|订好|订上|订成功)了[吗没]|my (?:bookings|reservations|orders|(?:booking|order|confirmation) (?:status|reference|number))|what have i booked|is my ${EN_ITEM} (?:booked|confirmed|issued)`,
  ),
  policy: wholeWords(
    raw`差标|(?:公司|差旅|出差)${GAP}(?:规定|政策|要求是)|(?:一定|必须|需要|要不要)${GAP}申请吗|rules? (?:on|for|about) ${WORDS}(?:class|hotels?|flights?|trains?|travel|tickets?)|(?:does|will) (?:the|my|our) company (?:cover|pay|allow)|(?:差旅|出差|住宿|酒店|报销|交通|公司|舱位|餐饮?)的?(?:标准|政策|制度|规定|限额|额度)|超标|报销|能报|补[贴助]|津贴|餐补|合规|(?:能|可以|允许)住多少钱?|(?:酒店|住宿|每晚|一晚)${GAP}(?:上限|最多|最高)${GAP}多少|(?:能不能|可不可以|允许|有资格)[坐订住乘]${GAP}(?:[舱座卧]|星)|(?:能|可以)[坐订住乘]${GAP}(?:[舱座卧]|星)${GAP}[吗么]|(?:能|可以)坐什么|提前(?:几|多少)天[订买申]|(?:需要|要不要|要|用)${GAP}审批吗|谁来?审?批|(?:travel|company|hotel|expense|our|the) polic(?:y|ies)|(?:within|in|out of|against|under) policy|per diem|(?:daily|meal|travel|hotel) allowances?|what(?:'s| is) (?:my|the|our) (?:(?:hotel|nightly|room) budget|(?:limit|cap|maximum) (?:for|on) (?:an? )?(?:hotel|room)s?)|(?:酒店|住宿)预算是?多少|who(?:'s| is) my approver|审批人是谁|reimburs\w+|(?:my|the|our) (?:hotel|nightly|lodging|room|accommodation|travel)(?: rate| price| spending)? (?:limit|cap|allowance)s?(?! (?:is|of|to) [\d¥$])|(?:am i|are we) (?:allowed|entitled|permitted|eligible) (?:to|for) (?:fly|book|stay|take|travel|business|first)|(?:can|may) i (?:fly|book|take|travel|go)(?: in| a)? (?:business|first|premium)|(?:what|which) (?:class|cabin)|how much (?:can|may|am) i ${WORDS}(?:hotel|night|room|meals?)|how (?:far|many days) (?:in advance|ahead)|can i (?:expense|claim)|need (?:an )?approval|who approves|(?:can|may|could) i ${WORDS}pay (?:the|any) (?:difference|excess|extra)|(?:能|可以)${GAP}补差价`,
  ),
  /** Whether a room at some price may be had. */
  permission: wholeWords(
    raw`(?:能|可以)住${GAP}\d{3}${GAP}[吗么]|能不能住${GAP}\d{3}|住${GAP}\d{3}(?!以[内下])${GAP},?(?:可以吗|行吗|行不行|可不可以|允许吗)|(?:can|may) (?:i|we) (?:stay (?:at|in)|book|take) an? [$¥€£]?\d{2}\d*${WORDS}(?:hotel|room)|(?:can|may) (?:i|we) (?:spend|pay) ${WORDS}(?:hotel|room|night)|is an? [$¥€£]?\d{2}\d*${WORDS} (?:ok|okay|allowed|fine|acceptable|too (?:much|expensive))|(?:for|at) my (?:grade|level|rank)`,
  ),
  lasting: wholeWords(
    raw`(?<![点号日天午了完达地束\d]|开会|下[车班]|下飞机)以后|今后|往后都|记住|记一下|记下|每次|一向|一直都|从来?不|总是|一律|默认|我(?:一般|通常|平时|习惯)|我(?:比较|更|最|不)?(?:喜欢|偏好|讨厌)|from now on|in (?:the )?future|future trips|keep (?:that |this |it )?in mind|going forward|always|never(?! ?mind| been)|remember|usually|generally|normally|by default|every time|i (?:much |really )?(?:prefer|hate|dislike|love|don't like|like(?! to))|my favou?rite`,
  ),
  oneOff: wholeWords('这一?[次趟回]|本次|this (?:time|trip|once)|just (?:for )?(?:today|now)'),
  preferences: wholeWords(
    raw`偏好|喜好|常旅客|会员卡?号|里程卡|你记[得住]了?我?${GAP}什么|preferences?|frequent[- ]fl[yi]er|(?:loyalty|membership) (?:number|no|id)|(?:remember|know) about me`,
  ),
  forget: wholeWords(
    '忘[掉了记]|删[掉除了]|清[除空掉]|去掉|取消|不用记|不再|forget|delete|remove|clear|no longer|any ?more|stop',
  ),
  travel: wholeWords(
    raw`出差|行程|差旅|[车订买张]票|票务|重新规划|trips?|travel(?:l?ing)?|vacation(?! days)|getaway|itinerary|fares?|airlines?|tickets?(?= (?:from|to|for the))|(?:re-?plan|plan (?:it )?again)`,
  ),
  lodging: wholeWords(
    raw`酒店|宾馆|旅[馆店]|住宿|民宿|客栈|招待所|入住|[订定开找]${GAP}房间?|住的地方|地方住|住.晚|(?:house|apartment|flat) to (?:stay|rent)|[hm]otels?|hostels?|guest ?houses?|bed and breakfast|accommodations?|lodging|(?:book|reserve|need|find|get|want)\b${WORDS}\brooms?|(?:places?|somewhere|where) to (?:stay|sleep|crash)`,
  ),
  going: wholeWords(
    '去|回|飞|赶|出发|过来|前往|go(?:ing)?|get(?:ting)?|head(?:ing|ed)?|visit(?:ing)?|leav(?:e|ing)|depart\\w*|arriv\\w*|com(?:e|ing)|be in|off to|take me|return\\w*|back',
  ),
  seeking: wholeWords(
    '[订定买查找坐搜]|有没有|安排|规划|票|班次|时刻|book(?:ing)?|reserve|find|need|want|search|looking|look up|show|list|get me|catch|take|like|help|available|plan|arrange|tickets?|(?:are|is) there|cheap(?:est)?|schedules?|information',
  ),
  question: wholeWords(raw`[吗呢?]|怎么?样|如何|多少|会不会|查|知道|what|how|check|tell|know|will it|is it`),
  /** Chores for another assistant, whose cities and days are those of the message or the parcel. */
  chore: wholeWords(
    raw`[写发回]${GAP}(?:邮件|短信|微信)|提醒我|快递|包裹|闹钟|(?:^|please |you )(?:text|e-?mail|message|call|remind) (?!me (?:the|a) )\w+|(?:write|send|draft|ship|mail|track) (?:\w+ ){0,3}(?:e-?mail|message|text|letter|package|parcel)|(?:tell|notify|let) my \w+ (?:know|that|i)|how (?:do|would) (?:i|you) say|set (?:an?|my) (?:alarm|reminder|timer)`,
  ),
  /** Things that share travel's words and are not TripDesk's. */
  offTopic: wholeWords(
    '电影|演唱会|门票|彩票|股票|小说|歌曲?|电视|频道|电台|菜谱|怎么[做烧]|翻译|(?:a|good|audio) ?book|movies?|concert|songs?|recipe|translate|parking ticket|speeding|living room|music|(?:base|foot|basket)ball|dentist|doctor|餐[馆厅]|好吃|社保|公积金|景点|导航|restaurants?|dinner|a table|bake|oven|cook|fever|body temperature|amazon|pizza|[一这那]首|播放|train (?:my|a|the) (?:dog|puppy|cat|model)',
  ),
};
