import { describe, expect, it } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { writeTables } from '#tables';
import { Money } from '#travel';

const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(A1)', '\t=1+1', '\r=1+1', ' =1+1', '＝1+1'];
const tableOf = (rows) => ({
  title: { zh: '支出', en: 'Spend' },
  columns: [
    { zh: '部门', en: 'Department' },
    { zh: '金额', en: 'Amount' },
  ],
  rows,
});
const PLAIN = tableOf([
  ['销售部, "华东"\n<一组> & 𠮷', Money.of('-1234.50', 'CNY')],
  [{ zh: '东京', en: 'Tokyo' }, Money.of(9800, 'JPY')],
  ['合规率', { rate: 0.875 }],
  ['未知', null],
]);
const HOSTILE = tableOf(FORMULAS.map((text) => [text, -1]));

describe('CSV', () => {
  const write = async (table) => (await writeTables([table], { format: 'csv', language: 'zh' })).bytes;

  it('is UTF-8 with a byte order mark, and has amounts as bare numbers', async () => {
    const bytes = await write(PLAIN);
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(parse(bytes, { bom: true })).toEqual([
      ['部门', '金额'],
      ['销售部, "华东"\n<一组> & 𠮷', '-1234.50'],
      ['东京', '9800'],
      ['合规率', '87.5%'],
      ['未知', ''],
    ]);
    expect(bytes.toString()).toContain('",-1234.50\r\n');
  });

  it('keeps text that looks like a formula as text', async () => {
    const [, ...rows] = parse(await write(HOSTILE), { bom: true });
    expect(rows).toEqual(FORMULAS.map((text) => [`'${text}`, '-1']));
  });
});

describe('xlsx', () => {
  const write = async (table) => (await writeTables([table], { format: 'xlsx', language: 'zh' })).bytes;

  it('has Chinese text, and amounts as numbers', async () => {
    const [{ sheet, data }] = await readExcelFile(await write(PLAIN));
    expect(sheet).toBe('支出');
    expect(data).toEqual([
      ['部门', '金额'],
      ['销售部, "华东"\n<一组> & 𠮷', -1234.5],
      ['东京', 9800],
      ['合规率', 0.875],
      ['未知', null],
    ]);
  });

  it('holds no formula, and changes no text', async () => {
    const bytes = await write(HOSTILE);
    const [{ data }] = await readExcelFile(bytes);
    expect(data.slice(1)).toEqual(FORMULAS.map((text) => [text.trim(), -1]));
    expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
  });

  it('leaves out characters that would stop Excel opening it', async () => {
    const [{ data }] = await readExcelFile(await write(tableOf([['a\u0007b', 1]])));
    expect(data[1]).toEqual(['ab', 1]);
  });
});
