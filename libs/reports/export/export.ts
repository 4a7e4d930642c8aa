import { REPORT_TITLES, reportTableSchema, type ReportExport, type ReportTable } from '#contracts';
import { Problem } from '#platform';
import { writeTables, type Table } from '#tables';
import { approvalsReport } from '../approval-times.js';
import { complianceReport } from '../compliance.js';
import { modelsReport } from '../model-use.js';
import { savingsReport } from '../savings.js';
import { spendReport } from '../spend.js';
import type { View } from '../view.js';
import { whereaboutsReport } from '../whereabouts.js';
import {
  approvalsTable,
  clausesTable,
  complianceTable,
  modelsTable,
  savingsTable,
  spendTable,
  whereaboutsTable,
  type Contents,
} from './tables.js';
import { words } from './words.js';

/** Each report is read once, and only if one of its tables is wanted. */
function tablesOf(view: View): Record<ReportTable, () => Promise<Contents>> {
  function once<Report>(read: (view: View) => Promise<Report>): () => Promise<Report> {
    let report: Promise<Report> | undefined;
    return () => (report ??= read(view));
  }
  const [spend, compliance, savings] = [once(spendReport), once(complianceReport), once(savingsReport)];
  const [approvals, models] = [once(approvalsReport), once(modelsReport)];
  return {
    'spend-by-month': async () => spendTable(words.month, (await spend()).byMonth),
    'spend-by-department': async () => spendTable(words.department, (await spend()).byDepartment),
    'spend-by-cost-centre': async () => spendTable(words.costCentre, (await spend()).byCostCentre),
    'spend-by-route': async () => spendTable(words.route, (await spend()).byRoute),
    'compliance-by-month': async () => complianceTable(words.month, (await compliance()).byMonth),
    'compliance-by-department': async () =>
      complianceTable(words.department, (await compliance()).byDepartment),
    'broken-clauses': async () => clausesTable(await compliance()),
    'savings-by-month': async () => savingsTable(words.month, (await savings()).byMonth),
    'savings-by-department': async () => savingsTable(words.department, (await savings()).byDepartment),
    'savings-by-route': async () => savingsTable(words.route, (await savings()).byRoute),
    'approvals-by-month': async () => approvalsTable(words.month, (await approvals()).byMonth),
    'approvals-by-approver': async () => approvalsTable(words.approver, (await approvals()).byApprover),
    'models-by-month': async () => modelsTable(words.month, (await models()).byMonth),
    'models-by-model': async () => modelsTable(words.model, (await models()).byModel),
    whereabouts: async () => whereaboutsTable(await whereaboutsReport(view)),
  };
}

function aboutTable({ coverage: { from, to, zone, scope }, realOnly }: View): Table {
  return {
    title: words.about,
    columns: [words.from, words.to, words.zone, words.scope, words.provenance],
    rows: [[from, to, zone, words[scope], realOnly ? words.realOnly : words.everything]],
  };
}

export async function exportReports(
  view: View,
  { table, format, language }: ReportExport,
): Promise<{ bytes: Buffer; type: string; name: string }> {
  if (format === 'csv' && !table) {
    const names = reportTableSchema.options.join(', ');
    throw Problem.invalid('table', {
      zh: `CSV 文件只能放一张表，请从中选择：${names}`,
      en: `a CSV file holds one table, so name one of ${names}`,
    });
  }
  const contents = tablesOf(view);
  const tables: Table[] = [];
  for (const name of table ? [table] : reportTableSchema.options) {
    tables.push({ title: REPORT_TITLES[name], ...(await contents[name]()) });
  }
  const { from, to, today } = view.period;
  const name = `${table ?? 'reports'}-${table === 'whereabouts' ? today : `${from}-to-${to}`}.${format}`;
  return { name, ...(await writeTables([...tables, aboutTable(view)], { format, language })) };
}
