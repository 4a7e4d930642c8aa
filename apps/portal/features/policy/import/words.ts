import type { Phrases } from '../../../shared/language.js';
import type { TablePreview } from '#contracts';
import type { Words } from '#travel';

export const words = {
  choose: { zh: '选择标准表', en: 'Choose a rate table' },
  intro: {
    zh: '上传住宿费或补助标准表，核对读取结果后再放入草稿。',
    en: 'Upload a table of hotel caps or allowances, check how it was read, then put it into the draft.',
  },
  limits: (megabytes: number) => ({
    zh: `CSV 或 xlsx，不超过 ${megabytes} MB（xlsx 解压后 30 MB）、20,000 行、200 列。`,
    en: `CSV or xlsx, up to ${megabytes} MB (30 MB unpacked), 20,000 rows and 200 columns.`,
  }),
  columns: { zh: '各列的含义', en: 'How the columns were read' },
  sheet: { zh: '工作表', en: 'Sheet' },
  firstRow: { zh: '数据起始行', en: 'First row of data' },
  currency: { zh: '币种（表中未写明时）', en: 'Currency, where none is given' },
  country: { zh: '国家代码（仅一国时）', en: 'Country code, if only one' },
  decimalMark: { zh: '小数点', en: 'Decimal mark' },
  dateOrder: { zh: '日期顺序', en: 'Order of dates' },
  dayFirst: { zh: '日/月', en: 'Day/month' },
  monthFirst: { zh: '月/日', en: 'Month/day' },
  column: (letter: string) => ({ zh: `${letter} 列`, en: `Column ${letter}` }),
  peak: { zh: '旺季', en: 'Peak season' },
  forGrade: { zh: '职级', en: 'Grade' },
  forPlaces: { zh: '地点', en: 'Places' },
  forSeason: { zh: '季节', en: 'Season' },
  readAgain: { zh: '按修改重新读取', en: 'Read again with these corrections' },
  grades: { zh: '表中职级对应的政策职级', en: 'Match each grade in the table to grades in the policy' },
  leftOut: { zh: '不导入', en: 'Left out' },
  problems: { zh: '需要留意的地方', en: 'Problems' },
  error: { zh: '未读取', en: 'Left out' },
  notice: { zh: '请核对', en: 'Check' },
  unknownPlaces: (count: number) => ({
    zh: `${count} 个地名不在地名库中，行程不会匹配到它们`,
    en: `${count} places are not in the gazetteer, so trips will not match them`,
  }),
  rows: { zh: '各行的读取结果', en: 'How the rows were read' },
  counts: (rates: number, rows: number) => ({
    zh: `从 ${rows} 行中读出 ${rates} 项标准`,
    en: `${rates} rates from ${rows} rows`,
  }),
  row: (number: number) => ({ zh: `第 ${number} 行`, en: `Row ${number}` }),
  findRow: { zh: '查找行', en: 'Find a row' },
  onlyProblems: { zh: '只看有问题的行', en: 'Only rows with problems' },
  keepExisting: {
    zh: '同时保留现有标准；同一地点以本表为准。',
    en: 'Keep the present rates too. Where both name a place, the table wins.',
  },
  skipErrors: (count: number) => ({
    zh: `跳过 ${count} 处无法读取的内容`,
    en: `Go on without the ${count} ${count === 1 ? 'part' : 'parts'} that could not be read`,
  }),
  noExchangeRate: (codes: string) => ({
    zh: `草稿没有 ${codes} 的汇率，这些标准无法与其他币种的价格比较。`,
    en: `The draft has no exchange rate for ${codes}, so those rates cannot be compared with prices in other currencies.`,
  }),
  replaces: {
    zh: '现有标准将被替换，表中未涵盖的地方将不再有标准。',
    en: 'The present rates will be replaced, so places that the table does not cover will have none.',
  },
  whichCurrency: {
    zh: '表中没有写明币种，金额是哪种货币？',
    en: 'The table names no currency. Which are its amounts in?',
  },
  import: { zh: '放入草稿', en: 'Put into the draft' },
} satisfies Phrases;

export const ROLE_NAMES: Record<string, Words> = {
  ignore: { zh: '不读取', en: 'Not read' },
  serial: { zh: '序号', en: 'Row number' },
  country: { zh: '国家', en: 'Country' },
  region: { zh: '省或州', en: 'Province or state' },
  places: { zh: '城市', en: 'Cities' },
  grade: { zh: '职级', en: 'Grade' },
  currency: { zh: '币种', en: 'Currency' },
  expense: { zh: '费用类别', en: 'Kind of expense' },
  season: { zh: '季节', en: 'Season' },
  season_start: { zh: '季节开始', en: 'Season start' },
  season_end: { zh: '季节结束', en: 'Season end' },
  lodging: { zh: '住宿费', en: 'Lodging' },
  meals: { zh: '伙食费', en: 'Meals' },
  local_transport: { zh: '市内交通费', en: 'Local transport' },
  incidentals: { zh: '公杂费', en: 'Incidentals' },
};

export const ROW_NAMES: Record<TablePreview['rows'][number]['kind'], Words> = {
  title: { zh: '标题', en: 'Title' },
  header: { zh: '表头', en: 'Header' },
  rates: { zh: '标准', en: 'Rates' },
  note: { zh: '备注', en: 'Note' },
  unread: { zh: '未读取', en: 'Not read' },
};
