import type { RunSummary } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  runs: { zh: '运行记录', en: 'Runs' },
  run: { zh: '运行详情', en: 'Run' },
  allRuns: { zh: '全部记录', en: 'All runs' },
  refresh: { zh: '刷新', en: 'Refresh' },
  masked: {
    zh: '每条消息对应一次运行。密钥、证件号、电话、卡号和会员号已隐去。',
    en: 'Each message is one run. Keys, and ID, phone, card and loyalty numbers are masked.',
  },
  traceId: { zh: '追踪 ID', en: 'Trace id' },
  lookUp: { zh: '查找', en: 'Look up' },
  noRuns: { zh: '还没有运行记录', en: 'No runs yet' },
  noRunsHint: { zh: '有人发出消息后，会显示在这里。', en: 'They appear here once someone sends a message.' },
  person: { zh: '发起人', en: 'Person' },
  received: { zh: '收到时间', en: 'Received' },
  outcome: { zh: '结果', en: 'Outcome' },
  duration: { zh: '耗时', en: 'Duration' },
  tokenUse: { zh: 'Token 用量', en: 'Tokens' },
  tokens: (count: number) => ({
    zh: `${count.toLocaleString('en')} token`,
    en: `${count.toLocaleString('en')} tokens`,
  }),
  usage: (input: number, cached: number, output: number, reasoning: number) => ({
    zh: `输入 ${input}（缓存 ${cached}），输出 ${output}，思考 ${reasoning}`,
    en: `${input} in (${cached} cached), ${output} out, ${reasoning} reasoning`,
  }),
  steps: { zh: '步骤', en: 'Steps' },
  noSteps: { zh: '这次运行没有记录任何步骤。', en: 'This run has recorded no steps.' },
  modelTurn: { zh: '模型决策', en: 'Model’s turn' },
  playbook: { zh: '规则', en: 'Playbook' },
  model: { zh: '模型', en: 'Model' },
  failed: { zh: '失败', en: 'Failed' },
  unfinished: { zh: '未完成', en: 'Unfinished' },
  input: { zh: '输入', en: 'Input' },
  output: { zh: '输出', en: 'Output' },
} satisfies Phrases;

export const statusWords: Record<RunSummary['status'], Words> = {
  waiting: { zh: '等待中', en: 'Waiting' },
  running: { zh: '运行中', en: 'Running' },
  done: { zh: '已完成', en: 'Done' },
  failed: words.failed,
  stopped: { zh: '已停止', en: 'Stopped' },
};

export const faultWords: Partial<Record<string, Words>> = {
  refused: { zh: '模型拒绝请求', en: 'Model refused' },
  rate_limited: { zh: '模型限流', en: 'Model rate-limited' },
  unavailable: { zh: '模型不可用', en: 'Model unavailable' },
  stalled: { zh: '模型无响应', en: 'Model stalled' },
  garbled: { zh: '模型应答有误', en: 'Model garbled' },
  looping: { zh: '模型陷入循环', en: 'Model looped' },
  daily_limit: { zh: '已达每日上限', en: 'Daily limit' },
};
