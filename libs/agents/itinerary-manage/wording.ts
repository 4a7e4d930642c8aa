import {
  routeWords,
  STAGE_NAMES,
  type FiledRequest,
  type Outline,
  type RequestDetail,
  type Wish,
} from '#contracts';
import { formatDate, inBoth, joined, type Words } from '#travel';
import type { Blank } from './wish.js';

export const SAYINGS = {
  needsServer: {
    zh: '差旅单和预订记录保存在服务器上，请在 TripDesk 门户里办理。',
    en: 'Travel requests and bookings are kept on the server. Use the TripDesk portal for this.',
  },
  noTrips: { zh: '你目前没有即将出行的行程。', en: 'You have no upcoming trips.' },
  noSuchTrip: { zh: '没有找到符合的行程。', en: 'None of your trips matches that.' },
  noSuchRequest: { zh: '没有找到符合的差旅单。', en: 'None of your travel requests matches that.' },
  noConflicts: { zh: '没有发现冲突。', en: 'I found no conflicts.' },
  whichRequest: { zh: '是哪一张差旅单？', en: 'Which travel request do you mean?' },
  clickToConfirm: {
    zh: '还没有执行：请点卡片上的按钮确认。',
    en: 'Nothing has been done yet: press the button on the card to confirm.',
  },
  submitOnPlan: {
    zh: '还没有提交：点下面的按钮才会提交。实际费用和超标项会一并交给审批人。',
    en: 'Nothing has been submitted yet: the button below does it. The real cost and any exception go to the approver with it.',
  },
  noSuchOption: {
    zh: '最新的方案里没有这一个，没有提交。',
    en: 'The latest plan has no such option, so nothing was submitted.',
  },
  discarded: { zh: '好的，没有做任何改动。', en: 'Dropped. Nothing was changed.' },
  replaced: {
    zh: '这张草稿已被后来的内容取代，没有执行。',
    en: 'That draft has been replaced by a later one, so nothing was done.',
  },
  withdrawn: { zh: '差旅单已撤回。', en: 'The travel request is withdrawn.' },
  recorded: {
    zh: '已登记。规划行程和检查冲突时都会算上它。',
    en: 'Recorded. It now counts in planning and in the check for conflicts.',
  },
  recordedBefore: { zh: '这项预订已经登记过了。', en: 'You have this booking already.' },
  file: { zh: '帮我提交出差申请', en: 'File a travel request' },
} satisfies Record<string, Words>;

export function tripName(trip: Outline): Words {
  const route = routeWords(trip);
  return inBoth((language) => {
    const days = [...new Set([trip.startDate, trip.endDate])].map((date) => formatDate(date, language));
    return language === 'zh' ? `${route.zh}，${days.join(' 至 ')}` : `${route.en}, ${days.join(' to ')}`;
  });
}

export function whatToChange(request: Outline): Words {
  const { zh, en } = tripName(request);
  return {
    zh: `这张差旅单（${zh}）要改什么？可以改日期、城市、事由、人数、成本中心或预计费用。`,
    en: `What should change in this request (${en})? It can be the dates, cities, purpose, travellers, cost centre or estimated cost.`,
  };
}

const ASKED: Record<Blank, Words> = {
  item: { zh: '订的是火车、航班还是酒店', en: 'is it a train, a flight or a hotel' },
  service: { zh: '车次或航班号是多少', en: 'what is the train or flight number' },
  origin: { zh: '从哪里出发', en: 'where do you leave from' },
  destination: { zh: '去哪个城市', en: 'which city are you going to' },
  startDate: { zh: '哪天出发', en: 'what day do you leave' },
  endDate: { zh: '哪天回来', en: 'what day do you come back' },
  purpose: { zh: '出差事由是什么', en: 'what is the trip for' },
};
const ASKED_OF_HOTEL: Partial<Record<Blank, Words>> = {
  destination: { zh: '酒店在哪个城市', en: 'which city is the hotel in' },
  startDate: { zh: '哪天入住', en: 'what day do you check in' },
  endDate: { zh: '哪天退房', en: 'what day do you check out' },
};

/** One question for all that is missing. */
export function questionFor(blanks: Blank[], { bought }: Wish): Words {
  const parts = blanks.map(
    (blank) => (bought?.item === 'hotel' ? ASKED_OF_HOTEL[blank] : null) ?? ASKED[blank],
  );
  const en = new Intl.ListFormat('en').format(parts.map((part) => part.en));
  return {
    zh: `${parts.map(({ zh }) => zh).join('，')}？`,
    en: `${en.charAt(0).toUpperCase()}${en.slice(1)}?`,
  };
}

function waitingFor({ chain }: RequestDetail): Words[] {
  const name = chain.find(({ status }) => status === 'pending')?.approver.name;
  return name ? [{ zh: `正在等 ${name} 审批。`, en: `It is with ${name}.` }] : [];
}

function lastDecision({ status, history }: RequestDetail): Words[] {
  const { by, comment } = history.findLast(({ step }) => step === status) ?? {};
  if (!by || (status !== 'approved' && status !== 'rejected')) return [];
  return [
    { zh: `审批人：${by.name}。`, en: `Decided by ${by.name}.` },
    ...(comment ? [{ zh: `意见：“${comment}”`, en: `Comment: “${comment}”` }] : []),
  ];
}

export function statusOf(request: RequestDetail): Words {
  const [name, stage] = [tripName(request), STAGE_NAMES[request.status]];
  const amending = {
    zh: '修改获批之前，原先的批准仍然有效。',
    en: 'Until the change is decided, the earlier approval holds.',
  };
  return joined([
    { zh: `${name.zh}：${stage.zh}。`, en: `${name.en}: ${stage.en.toLowerCase()}.` },
    ...waitingFor(request),
    ...lastDecision(request),
    ...(request.amending ? [amending] : []),
  ]);
}

export function outcomeOf(request: FiledRequest): Words {
  switch (request.outcome) {
    case 'approval':
      return joined([{ zh: '已提交。', en: 'Submitted.' }, ...waitingFor(request)]);
    case 'automatic':
      return { zh: '已提交，并按差旅政策自动批准。', en: 'Submitted, and approved by the travel policy.' };
    case 'kept':
      return {
        zh: '已修改，仍在批准范围内，无需重新审批。',
        en: 'Changed. It is within what was approved, so the approval holds.',
      };
    case 'unchanged':
      return alreadyFiled(request);
  }
}

export function alreadyFiled(request: RequestDetail): Words {
  const same = {
    zh: '已有一张相同的差旅单，没有重复提交。',
    en: 'You have this very request already, so it is not filed again.',
  };
  return joined([same, statusOf(request)]);
}
