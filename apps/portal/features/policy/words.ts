import type { Phrases } from '../../shared/language.js';
import type { PolicyChange, PolicyVersion } from '#contracts';
import type { Words } from '#travel';

export const words = {
  title: { zh: '差旅政策', en: 'Policy' },
  tools: { zh: '政策管理', en: 'Policy tools' },
  inForce: { zh: '现行政策', en: 'In force' },
  edit: { zh: '编辑草稿', en: 'Edit draft' },
  import: { zh: '导入标准表', en: 'Import rates' },
  negotiated: { zh: '协议名单', en: 'Negotiated lists' },
  yaml: { zh: 'YAML', en: 'YAML' },
  publish: { zh: '回测与发布', en: 'Test and publish' },
  versions: { zh: '历史版本', en: 'Versions' },
  version: (version: number) => ({ zh: `第 ${version} 版`, en: `Version ${version}` }),
  from: (date: string) => ({ zh: `${date} 起生效`, en: `effective ${date}` }),
  forGrade: (grade: string) => ({ zh: `适用职级：${grade}`, en: `your grade: ${grade}` }),
  search: { zh: '搜索政策', en: 'Search the policy' },
  searchHint: { zh: '例如：深圳酒店、退票费、4.1', en: 'Such as Shenzhen hotel, taxis or 4.1' },
  nothingFound: { zh: '没有找到相关条款', en: 'No clause matches' },
  nothingFoundHint: {
    zh: '换个说法试试，或向差旅管理员确认。',
    en: 'Try other words, or ask the travel admin.',
  },
  moreRates: (count: number) => ({
    zh: `另有 ${count} 项，搜索城市名即可查到。`,
    en: `And ${count} more. Search for a city to find its rate.`,
  }),
  noDraft: { zh: '草稿与最新版本相同。', en: 'The draft is a copy of the latest version.' },
  savedBy: (name: string) => ({
    zh: `草稿由 ${name} 保存，发布前不会生效。`,
    en: `Draft saved by ${name}. It binds nobody until it is published.`,
  }),
  startFrom: { zh: '重新开始', en: 'Start again' },
  china: { zh: '使用中国公司示例', en: 'From the Chinese example' },
  international: { zh: '使用跨国公司示例', en: 'From the international example' },
  discard: { zh: '放弃草稿', en: 'Discard the draft' },
  replaceDraft: { zh: '替换当前草稿？', en: 'Replace the draft?' },
  replaceDraftHint: {
    zh: '草稿中的修改将会丢失，已发布的版本不受影响。',
    en: 'Its changes will be lost. Published versions are not touched.',
  },
  replace: { zh: '替换', en: 'Replace' },
  unsaved: { zh: '有未保存的修改', en: 'You have unsaved changes' },
  unsavedHint: { zh: '请先保存或撤销它们。', en: 'Save or undo them first.' },
  save: { zh: '保存草稿', en: 'Save draft' },
  undo: { zh: '撤销修改', en: 'Undo changes' },
  faults: (count: number) => ({
    zh: `未保存：有 ${count} 处需要修改。`,
    en: `Not saved: ${count} ${count === 1 ? 'field needs' : 'fields need'} attention.`,
  }),
  merged: {
    zh: '草稿刚被他人修改。你的修改已合并到最新草稿上，请检查后再次保存。',
    en: 'Someone else changed the draft. Your edits now sit on top of theirs: check them and save again.',
  },
  clashes: (parts: string) => ({
    zh: `双方都改了以下内容，现保留你的：${parts}`,
    en: `You both changed these, and yours is shown: ${parts}`,
  }),
  yamlText: { zh: '草稿的 YAML', en: 'The draft as YAML' },
  yamlStale: {
    zh: '草稿刚被他人修改。你的文本仍在这里；再次保存将覆盖对方的修改。',
    en: 'Someone else changed the draft. Your text is still here; saving again replaces their changes.',
  },
  yamlTooLong: {
    zh: '草稿太长，不便在此编辑。请下载修改后再上传。',
    en: 'The draft is too long to edit here. Download it, edit it and upload it.',
  },
  download: { zh: '下载 YAML', en: 'Download YAML' },
  upload: { zh: '上传 YAML', en: 'Upload YAML' },
  tooLarge: (megabytes: number) => ({
    zh: `文件超过 ${megabytes} MB 的上限。`,
    en: `The file is over the limit of ${megabytes} MB.`,
  }),
  nothingToPublish: { zh: '还没有草稿', en: 'There is no draft yet' },
  nothingToPublishHint: {
    zh: '先编辑政策或导入标准表。',
    en: 'Edit the policy or import a rate table first.',
  },
  changesAgainst: (version: number) => ({
    zh: `与现行第 ${version} 版的差异`,
    en: `Changes from version ${version}, now in force`,
  }),
  noChanges: { zh: '内容没有差异。', en: 'Nothing differs.' },
  moreChanges: (count: number) => ({
    zh: `另有 ${count} 处差异未列出。`,
    en: `${count} more are not listed.`,
  }),
  before: { zh: '原为', en: 'Was' },
  after: { zh: '改为', en: 'Now' },
  backTest: { zh: '回测', en: 'Back-test' },
  backTestHint: {
    zh: '用草稿和现行版本分别重新检查已预订的行程。节省额假设每人都恰好按标准消费。',
    en: 'Checks booked trips under the draft and under the version in force. The saving supposes that everyone had spent just the limit.',
  },
  period: { zh: '回测区间', en: 'Period' },
  months: (count: number) => ({ zh: `最近 ${count} 个月`, en: `Last ${count} months` }),
  replayed: { zh: '回测行程', en: 'Trips replayed' },
  affected: { zh: '受影响行程', en: 'Trips affected' },
  peopleAffected: { zh: '受影响人数', en: 'People affected' },
  saving: { zh: '预计节省', en: 'Would save' },
  costing: { zh: '预计多花', en: 'Would cost more' },
  noTrips: (since: string) => ({
    zh: `${since} 以来没有可回测的预订。`,
    en: `There are no bookings to replay since ${since}.`,
  }),
  samples: (count: number) => ({ zh: `其中 ${count} 个为示例行程`, en: `${count} of them are sample trips` }),
  partial: { zh: '行程过多，只回测了最近的一部分', en: 'Too many trips: only the latest were replayed' },
  tripCount: (count: number) => ({ zh: `${count} 个行程`, en: `${count} ${count === 1 ? 'trip' : 'trips'}` }),
  gained: { zh: '草稿下', en: 'Under the draft' },
  lost: { zh: '现行版本下', en: 'In force now' },
  skipped: (count: number) => ({
    zh: `${count} 个行程无法回测`,
    en: `${count} ${count === 1 ? 'trip' : 'trips'} could not be replayed`,
  }),
  effective: { zh: '生效日期', en: 'Effective date' },
  note: { zh: '修订说明', en: 'What changed, and why' },
  publishVersion: (version: number) => ({ zh: `发布第 ${version} 版`, en: `Publish version ${version}` }),
  publishHint: {
    zh: '发布后不能修改；已作出的审批仍引用当时的版本。',
    en: 'A published version never changes. Earlier decisions keep citing the version that they were made under.',
  },
  overtakes: (version: number, date: string) => ({
    zh: `原定 ${date} 生效的第 ${version} 版将不再生效。`,
    en: `Version ${version}, due on ${date}, will never come into force.`,
  }),
  shippedSample: { zh: '安装时自带的示例', en: 'The sample that TripDesk starts with' },
  publishedBy: (name: string, date: string) => ({
    zh: `${name} 于 ${date} 发布`,
    en: `Published by ${name} on ${date}`,
  }),
  whatChanged: { zh: '与上一版的差异', en: 'Changes from the version before' },
  restore: { zh: '以此版本为草稿', en: 'Use as the draft' },
} satisfies Phrases;

export const STATUS_NAMES: Record<PolicyVersion['status'], Words> = {
  scheduled: { zh: '待生效', en: 'Scheduled' },
  in_force: { zh: '现行', en: 'In force' },
  superseded: { zh: '已被取代', en: 'Superseded' },
};

export const CHANGE_NAMES: Record<PolicyChange['kind'], Words> = {
  added: { zh: '新增', en: 'Added' },
  removed: { zh: '删除', en: 'Removed' },
  changed: { zh: '修改', en: 'Changed' },
};

export const NEGOTIATED = {
  hotels: {
    name: { zh: '协议酒店', en: 'Hotels' },
    intro: {
      zh: '每行一家酒店，须有酒店名称和城市。在这些城市，规划时优先选择它们。',
      en: 'One hotel a row, with its name and city. In those cities, plans prefer them.',
    },
  },
  routes: {
    name: { zh: '协议航线', en: 'Routes' },
    intro: {
      zh: '每行一条航线，须有航空公司和两端的城市或机场，往返都适用。',
      en: 'One route a row: the airline, and the cities or airports at its ends. It holds both ways.',
    },
  },
};
