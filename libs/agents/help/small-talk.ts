import type { Words } from '#travel';

export interface Answer {
  text: Words;
  choices: Words[];
}

/** A message made of these words alone. */
function only(words: string): RegExp {
  return new RegExp(
    `^(?:好的?|那|嗯|ok(?:ay)?|great|perfect|please|[\\s,，.。!！])*(?:${words})[啦了啊吧\\s.。!！~]*$`,
    'i',
  );
}

export const THANKS = only(
  '(?:太好了，?)?(?:谢谢你?|多谢|感谢|辛苦)|(?:many )?thanks(?: a lot)?|thank you(?: (?:very|so) much)?|thx|cheers',
);
export const HELLO = only(
  '你好|您好|帮助|你是谁|你?[能会]做?(?:什么|啥)[?？]?|hi|hello|help|what can you do\\??',
);
export const WELCOME: Answer = { text: { zh: '不客气，有需要随时说。', en: 'You’re welcome.' }, choices: [] };

/** What people say to a plan that is no change to it. None of it is taken as an order. */
const REMARKS: [RegExp, Answer][] = [
  [
    only(
      "好的?|可以|行|没问题|挺好的?|不错|ok(?:ay)?|yes|great|perfect|fine|(?:that |it )?(?:looks|sounds) (?:good|great|fine)|that(?:'s| is) (?:good|fine)|that works",
    ),
    {
      text: { zh: '还没有预订。要订这个方案吗？', en: 'Nothing is booked yet. Would you like to book it?' },
      choices: [
        { zh: '订推荐方案', en: 'Book the recommended option' },
        { zh: '提交审批', en: 'Submit it for approval' },
      ],
    },
  ],
  [
    only(
      '(?:就|要|选)?第[一二三四五1-9][个趟班家]|(?:the )?(?:first|second|third|fourth|fifth|last)(?: one)?',
    ),
    {
      text: {
        zh: '如果是查询结果里的一项，请点它旁边的“选这个”。如果是方案，可以说“订第二个方案”。',
        en: 'For a row of the search results, press Choose beside it. For an option of the plan, say “book the second option”.',
      },
      choices: [],
    },
  ],
  [
    /^撤销[吧。]?$|(?:刚才|之前|原来|上一)(?:那?个|的|版)|[改换]回去|^undo\b|\b(?:previous|earlier|original) (?:plan|one|version)/i,
    {
      text: {
        zh: '在上面展开想要的那个之前的方案，点“恢复这个方案”。',
        en: 'Open the earlier plan that you want, above, and press “Go back to this plan”.',
      },
      choices: [],
    },
  ],
  [
    only(
      "算了|不去|不用|取消|never ?mind|forget it|cancel(?: (?:this|that|it))?|i(?:'m| am) not going(?: any ?more)?",
    ),
    {
      text: {
        zh: '这个方案没有预订，不用退订。如果已经提交了差旅单，可以撤回。',
        en: 'This plan is not booked, so there is nothing to cancel. If you filed a travel request, you can withdraw it.',
      },
      choices: [{ zh: '撤回出差申请', en: 'Withdraw my travel request' }],
    },
  ],
];

const UNCHANGED: Words = {
  zh: '这句话我没有看懂，行程没有改动。可以告诉我要改的日期、车次或酒店，也可以问差旅政策和天气。',
  en: 'I did not follow that. Nothing has changed. Tell me a day, ticket or hotel to change, or ask about policy or the weather.',
};

export const BESIDE_BOOKINGS: Answer = {
  text: {
    zh: '你的预订没有改动。要改签、多住一晚或退订，直接告诉我，我会先报价。',
    en: 'Your bookings are as they were. To change a ticket, stay longer or cancel, say so, and I will quote first.',
  },
  choices: [
    { zh: '我的订单', en: 'My bookings' },
    { zh: '退订全部预订', en: 'Cancel all my bookings' },
  ],
};

export function besideAPlan(said: string): Answer {
  const changes = [
    { zh: '要便宜一点的', en: 'Make it cheaper' },
    { zh: '晚一点出发', en: 'Leave later' },
  ];
  const words = said.trim().replace('’', "'");
  return REMARKS.find(([pattern]) => pattern.test(words))?.[1] ?? { text: UNCHANGED, choices: changes };
}
