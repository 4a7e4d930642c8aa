import type { Weights } from '#travel';
import { cue, lexicon, rule, type Rule } from '../sentence/scanner.js';
import type { Cue } from '../sentence/tokens.js';

const { raw } = String;

export const ZH_MEETING =
  '开[个一]?[场个]?[^\\ufffc,;.!? ]{0,4}?会议?|有[一两]?[个场]?[^\\ufffc,;.!? ]{0,4}?会议?|[参出][加席](?:[^\\ufffc,;.!? ]{0,8}?(?:会议?|论坛|展|活动))?|参[会展]|拜访|见个?(?:客户|面|供应商)|会[面见谈]|会议(?!中心|[室厅楼]|展览|酒店)|面[谈试]|洽谈|培训(?!中心|基地|学[校院])|饭局|晚宴|路演|签约|汇报|评审|调研|考察|验收|审计|演讲|讲课|办事|谈[合项生]';
export const EN_MEETING =
  'meetings?|(?:see|seeing|visit|visiting) (?:a|the|my|our|some) (?:client|customer|supplier|partner)s?|meet|conference|workshop|appointments?|presentation|interview|training|summit|seminar|(?:trade )?(?:fair|expo)|trade show|(?:client|customer|site) (?:visit|dinner|lunch)|kick-?off|offsite|demo|audit|session|negotiations?';

const ROUTE: Partial<Record<Cue, string>> = {
  from: '从|由|(?:出发|始发)(?:地|城市|站)[是为:]?|离开|from|frm|(?<=(?:ing|flight|train|ticket) )form|out of|ex|origin(?: is|:)?',
  to: raw`去往?|前往|直达(?=\ufffc)|开往|(?<![来以])往|赴|到(?! ?(?:$|[,;.!?就即]))|至|来(?=\ufffc)|[去跑到来]一?趟|目的地[是为:]?|[-=]{0,2}>|→|➡|-{1,2}|~|to|towards?|into|(?<=(?:leave|leaving|depart|departing|head|heading|headed|bound|tickets?|trains?|flights?) )for|(?<=(?:leave|leaving|depart|departing) [^,;.]{1,40})for(?= \ufffc)|visit(?:ing)?|destination(?: is|:)?`,
  in: '在|位于|in|at|around',
  near: '附近|周边|旁边|一带|靠近|挨着|离|near(?:by)?|close to|next to',
  depart:
    '出发|启程|动身|起飞|发车|上车|走(?![路廊访])|过去|leave|leaves|leaving|depart(?:s|ing|ure)?|set(?:ting)? off|(?:go|going|head|heading) (?:out|there|over|down|up)|(?<=(?:fly|flying) )out|(?<!check(?:ing)? )out(?= on \\ufffc)|start(?:s|ing)?(?= on)',
  outbound: '去程|去的(?:时候|那[趟班])?|outbound|outward|(?:the )?way (?:there|out)',
  arrive:
    '到达|抵达|[赶要得能须]到|落地|到(?= ?(?:$|[,;.!?就即]))|arriv(?:e|es|ing|al)|land(?:s|ing)?|reach|(?:be|get|getting) (?:there|in|at)|get (?:me )?(?:there|to)',
  back: '(?<![这上下来撤退驳收])[赶返]?回(?![复头答执避报忆顾])(?:程|来|去|家|到)?(?:的时候)?|返程|返(?=\\ufffc|$|[,;])|(?:(?:come|coming|get|getting|go|going|head|heading|be|way) )?(?:back|home)(?! to me| office)|(?!(?<=a )return (?:flight|train))return(?:s|ing)?|inbound|out again',
  then: '然后|接着|随后|再|顺[便路道]|转[去到战]|下一站|加[一个]{0,2}站|还要|then|on(?= to )|onwards?|after that|afterwards|also|add(?: a stop)?',
  and: '和|并且?|以及|and|but|with',
  until: '[待呆住留开]到|直到|until|till|til|through|thru',
  before:
    '[之以]?前|不[能要]?[晚迟]于|最[晚迟]|赶在|before|by|(?:not?|nothing) (?:later than|after)|at the latest',
  after: '[之以]?后|不[能要]?早于|最早|after|(?:not?|nothing) (?:earlier than|before)|at the earliest',
  one_way: '单程|不用?回来了?|one[- ]?ways?|single ticket',
  round_trip:
    '往返|来回|双程|round[- ]?trips?|return (?:trip|tickets?)(?<=a return \\w+)|(?<=a )return(?= flight| train)|there and back|and back(?= ?(?:$|[,.;]))',
  day_trip:
    '[当一][天日](?:往返|来回)|当天去当天回|不过夜|day[- ]trip|day return|same[- ]day (?:return|round[- ]?trip|trip)|(?:there and )?back in (?:a|one) day|(?<=\\ufffc (?:just )?)for the day',
  every_leg:
    '全程|都|整体|整个行程|both ways|each way|all the way|throughout|only|everything|(?:the )?whole trip',
};

const EVENTS: Partial<Record<Cue, string>> = {
  meeting: `${ZH_MEETING}|[个场的]会|${EN_MEETING}`,
  hotel:
    '酒店|宾馆|旅[馆店]|民宿|住宿|住的地方|住处|[订定开]个?房间?|房间|(?<!记)住|hotels?|motels?|guest ?houses?|hostels?|b&b|bed and breakfast|resorts?|客栈|招待所|accommodations?|lodging|rooms?|(?:place|somewhere) to (?:stay|sleep|crash)|stay(?:ing)?(?= (?:at|near|close))',
  check_in: '入住|check(?:ing)?[- ]?in',
  check_out: '退房|离店|check(?:ing)?[- ]?out',
  own_lodging:
    '住(?:在)?(?:朋友|亲戚|父母|自己)?家里?|(?:住宿|酒店)(?:我?自[己理行](?:解决|安排|订)?|(?:对方|客户|主办方)(?:会|已经?)?(?:安排|提供|订)|(?:我?已经?)?[订定](?:好|过)了?)|只[订要买](?:车票|机票|票|交通)|stay(?:ing)? with (?:a |my )?(?:friends?|family|relatives|parents)|(?:already )?have (?:a place|somewhere) to stay|already (?:have|booked|got) (?:a|my|the) (?:hotel|room)|(?:hotel|accommodation) is (?:already )?(?:booked|sorted|covered|provided|arranged)|(?:tickets?|transport) only',
  booked:
    "已经?[订定买][好了过]{0,2}|[订定买](?:好|过(?![道夜]))了?|已出票|买了|already (?:booked|bought|have|got|hold|on)|(?:have|'ve|am|'m) (?:booked|bought)|is booked|(?:have|hold) (?:a|my) ticket",
  request:
    '(?:按照?|根据|照着?|依据|(?<![信费不])用)[^,;.]{0,10}?(?:申请|审批)单?|(?:as (?:in|per|on)|(?<=trip )(?:in|on)|per|according to|based on|follow(?:ing)?|from|use|using|for|plan|(?<=without)|(?<=ignore)) ?(?:my|the|a) (?:approved |latest )?(?:travel |trip )?(?:request|application|authori[sz]ation)|my approved trip',
};

const STANCE: Partial<Record<Cue, string>> = {
  not: raw`不(?:要|用|想|需要?|必|喜欢|考虑|是|能|爱|再|打算)?|别|勿|无需|没必要|避[免开]|讨厌|拒绝|排除|除了|no|not|never|(?:do|does|wo|ca|would)n'?t|cannot|without|ignore|avoid(?:ing)?|hate|dislike|except|anything but|instead of|rather than|(?<=prefer \w{1,12} )(?:over|to)`,
  drop: '取消|去掉|删[掉除]|算了|[就也]?不(?:要|用|去|开|订|住|坐|需要)了|不行|就免了|drop|skip|remove|cancel(?:led|ed)?|forget(?: about)?|scrap|is off',
  any: "都行|都可以|均可|不限|无所谓|随便|没有?(?:限制|上限)|either|no limit|unlimited|does(?:n't| not) matter|whichever",
  change:
    '[改换调挪变][成为到至]?|其实|不对|说错了|更正|change[ds]?|switch(?:ed)?|move[ds]?|make (?:it|that)|instead|actually|reschedule[ds]?|i mean[t]?|scratch that|no,? wait|on second thoughts?|(?:what|how) about',
  new_trip:
    '另一?[个趟次](?:行程|出差)|新的?行程|重新开始|(?:new|another|separate|different) trip|start (?:over|again)',
  rather: '最好|尽量|优先|倾向于?|偏好|更?喜欢|prefer(?:ably|red|s)?|ideally|if possible|rather',
  budget:
    '总?预算|总[共价额计]|[一合]共|总?[费花][用费]|经费|budget|(?:in )?total|all[- ]in|altogether|spend',
  at_most:
    '[不别][要能得]?[超高多][过于出]?|[以之]内|以下|最多|上限|封顶|控制在|低于|under|below|less than|within|at most|up to|max(?:imum)?|cap(?:ped)?|tops|or less|(?<=\\bno [a-z ]{1,20})(?:over|above)|(?:no|not|nothing) (?:more than|over|above|exceed(?:ing)?)|limit',
  per_night: '每[晚天夜]|/[晚天]|房[价费]|(?:per|a|each) night|/ ?night|nightly',
  per_person: '每个?人|人均|/人|per (?:person|head)|each',
};

const CHANGES: Partial<Record<Cue, string>> = {
  keep: '不变|不用?[动改换变]|别[动改换]|保留|保持|照旧|same|keep|unchanged|is fine|as is',
  earlier: '再?早一?[点些]儿?|更早|早一[班趟]|提前一?[点些]|earlier|sooner',
  later: '再?[晚迟]一?[点些]儿?|更晚|晚一[班趟]|later',
  another: '换一?[个家间趟班]|别的|其[他它]的?|另一[个家]|another|different|other',
  nearer: '近一?[点些]儿?|更近|近的|太远|closer|nearer|too far',
  cheaper:
    '便宜一?[点些]儿?|更便宜|便宜的|太贵|实惠|经济型|cheaper|less expensive|too (?:expensive|pricey)|cheap|affordable',
  better: '好一?[点些]儿?的|更好|高档型?|豪华型?|nicer|better(?= hotel| room)|upscale|luxury',
  repeat:
    '[照按跟和同像][着照]?上一?[次回]|上[次回][^,;]{0,10}一样|老样子|再来一次|(?:same as|like|as) (?:the |my )?last (?:time|trip)|(?:repeat|same as|like|copy|redo) my (?:last|previous|earlier)',
  look_up:
    '查[询查找寻看]?|搜索?|有没有|有哪些|有什么|有几[趟班]|还?有余?票|余票|时刻表?|班次|多少钱|票价|几点|are there|is there|any (?=seats|tickets|trains|flights)|(?:seats|tickets) (?:left|available)|(?:what|which) (?=trains|flights|hotels)|what time|timetables?|schedules?(?<=(?:train|flight) schedules?)|how much|show me|list|look up|search',
};

const PRIORITIES: Record<keyof Weights, string> = {
  time: '(?:看重|在[乎意]|注重|优先考虑)(?:时间|速度|效率)|(?:时间|速度|效率)(?:优先|第一|[更最]?重要|要紧)|越快越好|最快|快一?[点些]的|赶时间|省时间?|fastest|quickest|faster|(?:time|speed) (?:matters|is (?:more|most) important|first|over \\w+)|(?:care (?:more |most )?about|prioriti[sz]e|favou?r|optimi[sz]e for|value) (?:time|speed)|as (?:fast|quick(?:ly)?) as possible|in a hurry',
  price:
    '(?:看重|在[乎意]|注重|优先考虑)(?:价格|价钱|费用|成本)|(?:价格|价钱|费用|成本)(?:优先|第一|[更最]?重要)|越便宜越好|最便宜|最?省点?钱|性价比|cheapest|lowest (?:price|fare|cost)|(?:price|cost) (?:matters|is (?:more|most) important|first|over \\w+)|(?:care (?:more |most )?about|prioriti[sz]e|favou?r|optimi[sz]e for) (?:price|cost)|as cheap(?:ly)? as possible|save money|keep (?:it cheap|(?:the )?costs? (?:down|low))',
  comfort:
    '(?:看重|在[乎意]|注重|优先考虑)舒适度?|舒适度?(?:优先|第一|[更最]?重要)|舒[服适]一?[点些]|最舒[服适]|(?:more|most) comfortable|comfort (?:matters|is (?:more|most) important|first|over \\w+)|(?:care (?:more |most )?about|prioriti[sz]e|favou?r|optimi[sz]e for|value) comfort',
  preference:
    '按我的?(?:偏好|喜好|习惯)|(?:看重|在[乎意])我?的?偏好|偏好优先|my preferences (?:matter|first)|(?:prioriti[sz]e|stick to|follow) my preferences',
};

/** Phrases that hold a cue's letters and none of its meaning. */
const NOISE =
  "能不能|可不可以|要不要|是不是|行不行|好不好|不好意思|不错|不过|不然|要不|不如|差不多|对不起|不知道|不太清楚|不确定|特别|分别|级别|现在|正在|实在|目前|提前|最后|[收看想找得遇感做提]到(?!\\ufffc)|到时候?|自由|由于|至少|甚至|机会|一会儿?|会场|会议室|没去过|never been|if not|not sure|no (?:problem|worries|rush)|(?:do|would)n'?t (?:mind|know|forget)|why (?:don't|not)(?= you| we)|can't wait|(?:like|want|need|have|has|hoping|trying|going|planning|looking|able|got|love|wish) to(?! \\ufffc)|by the way|at least|in (?:advance|order)|back-to-back|to train(?= for| (?:my|a|the) )|as well";

/** What people ask of a room or a ride that no field of the brief holds. */
const WISH =
  '安静|吵|太赶|宽松|从容|干净|卫生|健身|泳池|游泳|停车|洗衣|无烟|吸烟|高层|楼层|[江海湖夜]景|有窗|地铁|评分|口碑|接[送机站]|无障碍|发票|直达(?!\\ufffc)|中转|转机|换乘|行李|充电|热水|吹风机|办公|wi-?fi|quiet|noisy|rush(?:ed)?|relaxed|clean|gym|pool|parking|laundry|smoking|floor|view|metro|subway|review(?:s|ed)|rat(?:ed|ing)|shuttle|accessible|wheelchair|direct|non-?stop|layovers?|luggage|bags?|legroom|desk|refundable|(?:can|could) (?:be )?(?:cancel(?:l?ed)?|changed?)|free cancell?ation|免费取消|可[退改]|flexible|pets?|vegetarian';

export const CUE_RULES: Rule[] = [
  rule(WISH, { kind: 'wish' }),
  rule(NOISE, { kind: 'noise' }),
  ...lexicon(PRIORITIES, (factor) => ({ kind: 'priority', factor })),
  rule('(?:别|不要|不想)[订定住]?这家(?:酒店)?了?', [cue('another'), cue('hotel')]),
  rule('下了?班[之以]?后|下了班|after work', { kind: 'part', part: 'evening' }),
  ...[CHANGES, STANCE, EVENTS, ROUTE].flatMap((table) => lexicon(table, cue)),
];
