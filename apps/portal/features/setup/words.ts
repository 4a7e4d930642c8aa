import type { SetupStep } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '启用清单', en: 'Checklist' },
  progress: (done: number, all: number) => ({
    zh: `${all} 项中已完成 ${done} 项。每一项都按当前的实际情况判断。`,
    en: `${done} of ${all} done. Each is read from how the install stands now.`,
  }),
  done: { zh: '已完成', en: 'Done' },
  open: { zh: '待办', en: 'To do' },
} satisfies Phrases;

/** A step with no page is done in the server's settings. */
export const STEPS: Record<SetupStep['id'], { title: Words; path?: string }> = {
  people: { title: { zh: '添加人员', en: 'Add your people' }, path: '/people' },
  policy: { title: { zh: '发布差旅政策', en: 'Publish your policy' }, path: '/policy/edit' },
  suppliers: { title: { zh: '连接供应商', en: 'Connect suppliers' }, path: '/connections' },
  mail: { title: { zh: '发送邮件', en: 'Send mail' } },
  'sign-on': { title: { zh: '单点登录', en: 'Single sign-on' } },
  database: { title: { zh: '使用 PostgreSQL', en: 'Use PostgreSQL' } },
};
