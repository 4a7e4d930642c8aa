import { z } from 'zod';
import { languageSchema, type Words } from '#travel';
import { reportQuerySchema } from './reports.js';

/** A link cannot set `Accept-Language`. */
export const exportOptionsSchema = z.object({
  format: z.enum(['csv', 'xlsx']).default('xlsx'),
  language: languageSchema.default('en'),
});

export const reportTableSchema = z.enum([
  'spend-by-month',
  'spend-by-department',
  'spend-by-cost-centre',
  'spend-by-route',
  'compliance-by-month',
  'compliance-by-department',
  'broken-clauses',
  'savings-by-month',
  'savings-by-department',
  'savings-by-route',
  'approvals-by-month',
  'approvals-by-approver',
  'models-by-month',
  'models-by-model',
  'whereabouts',
]);
export type ReportTable = z.infer<typeof reportTableSchema>;

export const REPORT_TITLES: Record<ReportTable, Words> = {
  'spend-by-month': { zh: '每月支出', en: 'Spend by month' },
  'spend-by-department': { zh: '各部门支出', en: 'Spend by department' },
  'spend-by-cost-centre': { zh: '各成本中心支出', en: 'Spend by cost centre' },
  'spend-by-route': { zh: '各线路支出', en: 'Spend by route' },
  'compliance-by-month': { zh: '每月合规率', en: 'Compliance by month' },
  'compliance-by-department': { zh: '各部门合规率', en: 'Compliance by department' },
  'broken-clauses': { zh: '违反最多的条款', en: 'Most broken clauses' },
  'savings-by-month': { zh: '每月错失的节省', en: 'Missed savings by month' },
  'savings-by-department': { zh: '各部门错失的节省', en: 'Missed savings by department' },
  'savings-by-route': { zh: '各线路错失的节省', en: 'Missed savings by route' },
  'approvals-by-month': { zh: '每月审批用时', en: 'Approval time by month' },
  'approvals-by-approver': { zh: '各审批人用时', en: 'Approval time by approver' },
  'models-by-month': { zh: '每月模型用量', en: 'Model use by month' },
  'models-by-model': { zh: '各模型用量与费用', en: 'Use and cost by model' },
  whereabouts: { zh: '今天谁在哪里', en: 'Who is where today' },
};

export const reportExportSchema = reportQuerySchema.extend({
  ...exportOptionsSchema.shape,
  /** Left out, a workbook has them all. A CSV file needs one. */
  table: reportTableSchema.optional(),
});
export type ReportExport = z.infer<typeof reportExportSchema>;
