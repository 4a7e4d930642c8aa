import type { ListOutcome } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  choose: { zh: '选择文件', en: 'Choose a file' },
  limits: (megabytes: number) => ({
    zh: `CSV 或 xlsx，最大 ${megabytes} MB。确认之前不会有任何改动。`,
    en: `CSV or xlsx, up to ${megabytes} MB. Nothing changes until you confirm.`,
  }),
  columns: { zh: '各列的含义', en: 'What each column holds' },
  column: (number: number) => ({ zh: `第 ${number} 列`, en: `Column ${number}` }),
  leftOut: { zh: '不导入', en: 'Leave out' },
  sheet: { zh: '工作表', en: 'Sheet' },
  rows: { zh: '导入将会怎样', en: 'What the import would do' },
  row: (number: number) => ({ zh: `第 ${number} 行`, en: `Row ${number}` }),
  firstOnly: (shown: number) => ({ zh: `只列出前 ${shown} 项。`, en: `Only the first ${shown} are listed.` }),
  skipRefused: (count: number) => ({
    zh: `跳过无法导入的 ${count} 行，导入其余`,
    en: `Import the rest, without the refused ${count === 1 ? 'row' : `${count} rows`}`,
  }),
  keepExisting: { zh: '保留名单中已有、但文件中没有的', en: 'Keep those that the file does not list' },
  apply: { zh: '导入', en: 'Import' },
  nothing: { zh: '没有需要改动的内容。', en: 'There is nothing to change.' },
  done: ({ add, change, remove }: Record<ListOutcome, number>) => ({
    zh: `已导入：新增 ${add}，修改 ${change}，移除 ${remove}。`,
    en: `Imported: ${add} added, ${change} changed, ${remove} removed.`,
  }),
} satisfies Phrases;

export const OUTCOME_NAMES: Record<ListOutcome, Words> = {
  refused: { zh: '无法导入', en: 'Refused' },
  skipped: { zh: '跳过', en: 'Skipped' },
  remove: { zh: '移除', en: 'Removed' },
  change: { zh: '修改', en: 'Changed' },
  add: { zh: '新增', en: 'Added' },
  unchanged: { zh: '不变', en: 'Unchanged' },
};
