import { wholeWords } from '../sentence/scanner.js';

/** Politeness, grammar and the plain words of asking for a trip. Leaving them unread loses nothing. */
const CHINESE = `你好 您好 早上好 哈喽 谢谢 多谢 感谢 辛苦 麻烦 拜托 劳驾 请问 打扰 好的 帮忙 可以 能否 是否 需要 想要 打算 计划 准备 希望 必须 应该 可能 估计 大概 大约 左右 上下
一下 一个 一趟 一张 一家 一间 一次 一班 一些 一点 一起 这次 这趟 那个 这个 那边 这边 那里 那儿 当地 我们 咱们 自己 还是 就是 但是 而且 另外 因为 所以 如果 的话 或者 已经 直接 重新 继续 对了 这样 那么 什么 怎么样 怎么 怎样 如何 哪些 时候 时间 日期 地点 地方 城市 开始 结束 完成
出差 差旅 出行 行程 旅行 方案 安排 规划 预订 预定 推荐 介绍 看看 看下 考虑 选择 乘坐 搭乘 车票 交通 客户 公司 同事 领导 老板 项目 工作 事情 合适 方便 信息 情况 价格 尽快 马上 临时 正好 其他 即可 就行 就好 要求 提供 按照 停留 大家`;
const CHINESE_LETTERS =
  '我你您他她们的地得了着过吗呢吧啊呀哈哦嗯啦呗嘛哟喂嗨请帮给把让要想需能会可就也还都才只又很挺太是有在和跟与或及个张趟家间次这那该订定买找看选坐乘搭做排弄待呆留票号日市省下上好行对先为于以之按用完点些儿一起出开';
const ENGLISH = `a an the this that these those there here it its i me my we us our you your he she they them their s d ll m re ve t
am is are was were be been being do does did have has had will would shall should can could may might must
hmm um uh btw anyway alright hi hello hey dear good morning afternoon please always usually pls kindly thanks thank thx cheers sorry ok okay yes yeah sure great fine well oh so just really very quite too also still now soon currently possible possibly maybe probably about approximately roughly ish
of on for based venue off up out as or if because since while when where which what who how some any all both one ones something anything
need needs needed want wants wanna like love hope hoping wish wondering wonder think thinking trying try help helping assist look looking find finding get getting give show tell let know see check make put take taking catch use
plan plans planning planned arrange organise organize sort set book booking reserve buy purchase schedule recommend suggest
go going gonna head heading headed come coming travel traveling travelling stay staying trip trips journey itinerary business work client clients customer customers team colleague office company
ticket tickets seat seats option options available suitable upcoming short quick new again date dates day days time times way class city place total leg start starts starting end ends ending runs lasting got appreciate appreciated much lot then`;

const either = (words: string): string =>
  words
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join('|');

export const FILLER = wholeWords(`${either(CHINESE)}|[${CHINESE_LETTERS}]|${either(ENGLISH)}`, 'g');
export const LEADING_FILLER = new RegExp(`^(?:${either(CHINESE)}|[我请帮给要想有订定买找看坐下的])+`);
