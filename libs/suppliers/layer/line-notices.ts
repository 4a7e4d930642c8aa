import { formatMinutes, inBoth, type Words } from '#travel';
import type { Hold } from './account.js';

function span(ms: number): Words {
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  if (seconds <= 90) return { zh: `${seconds}秒`, en: `${seconds} s` };
  return inBoth((language) => formatMinutes(Math.ceil(seconds / 60), language));
}

export function heldNotice({ zh, en }: Words, { cause, until }: Hold, now: number): Words {
  const why = {
    minute: { zh: `${zh}这一分钟的调用额度已用完`, en: `This minute's calls to ${en} are used up` },
    day: { zh: `${zh}今天的调用额度已用完`, en: `Today's calls to ${en} are used up` },
    kept: {
      zh: `${zh}今天的查询额度已用完，余下的留给预订`,
      en: `Today's searches at ${en} are used up, and the remaining calls are kept for booking`,
    },
    paused: { zh: `${zh}要求暂缓调用`, en: `${en} has asked for fewer calls` },
    resting: { zh: `${zh}连续出错，已暂停调用`, en: `${en} keeps failing, so it is not being called` },
  }[cause];
  const wait = span(until - now);
  return { zh: `${why.zh}，请${wait.zh}后再试。`, en: `${why.en}. Try again in ${wait.en}.` };
}

export type Fault =
  | 'unsendable'
  | 'unreadable'
  | 'uncounted'
  | 'elsewhere'
  | 'abandoned'
  | 'late'
  | 'unreachable'
  | 'redirected'
  | 'oversized';

export function faultNotice({ zh, en }: Words, fault: Fault): Words {
  return {
    unsendable: {
      zh: `无法向${zh}发出请求，请管理员检查地址和密钥里是否有多余的字符。`,
      en: `No request to ${en} could be made. An admin should check its address and key for stray characters.`,
    },
    uncounted: {
      zh: `暂时无法核对${zh}的调用额度，请求没有发出，请稍后再试。`,
      en: `The quota for ${en} could not be checked, so nothing was sent. Try again shortly.`,
    },
    elsewhere: {
      zh: `请求的地址不是为${zh}登记的地址，没有发出。`,
      en: `A request was not sent, because it was not for the address registered for ${en}.`,
    },
    abandoned: { zh: `没有等到${zh}的答复。`, en: `The wait for ${en} ended before it answered.` },
    late: { zh: `${zh}没有及时响应，请稍后再试。`, en: `${en} did not answer in time. Try again shortly.` },
    unreachable: {
      zh: `无法连接${zh}，或连接中途断开，请稍后再试。`,
      en: `${en} could not be reached, or the connection broke. Try again shortly.`,
    },
    redirected: {
      zh: `${zh}要求转到另一个地址，没有跟随。请管理员检查登记的地址。`,
      en: `${en} redirected the call, which was not followed. An admin should check its address.`,
    },
    unreadable: { zh: `无法读取${zh}返回的结果。`, en: `The answer from ${en} could not be read.` },
    oversized: { zh: `${zh}返回的内容过大，没有读取。`, en: `The answer from ${en} was too large to read.` },
  }[fault];
}
