import { describe, expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { readGrid } from '#tables';
import { csv, xlsx } from '../../test/support/policy.js';

const cellsOf = async (bytes: Uint8Array) =>
  (await readGrid({ name: 'a.csv', bytes })).rows.map(({ cells }) => cells);

describe('a CSV file', () => {
  it.each([',', ';', '\t', '|', '，'])('is split at "%s"', async (separator) => {
    const text = ['城市#备注#上限', '北京##"1,100"', '上海#"a; b"#600']
      .join('\r\n')
      .replaceAll('#', separator);
    expect(await cellsOf(Buffer.from(text))).toEqual([
      ['城市', '备注', '上限'],
      ['北京', '', '1,100'],
      ['上海', 'a; b', '600'],
    ]);
  });

  it('keeps decimal commas when semicolons part the cells', async () => {
    expect(await cellsOf(Buffer.from('city;cap\nParis;120,50\nLyon;99,00'))).toContainEqual([
      'Paris',
      '120,50',
    ]);
  });

  it.each([
    ['utf8', true, '乌鲁木齐'],
    ['utf16le', true, '乌鲁木齐'],
    ['utf16be', false, '乌鲁木齐'],
    ['gbk', false, '乌鲁木齐'],
    ['win1252', false, 'São Paulo'],
  ])('is read in %s', async (encoding, addBOM, city) => {
    expect(await cellsOf(iconv.encode(`city,cap\n${city},350`, encoding, { addBOM }))).toEqual([
      ['city', 'cap'],
      [city, '350'],
    ]);
  });

  it('numbers rows as a spreadsheet does, and makes them equally wide', async () => {
    const { rows } = await readGrid(csv('Title\n\n"two\nlines",b\n,,\nc,d,,'));
    expect(rows).toEqual([
      { number: 1, cells: ['Title', ''] },
      { number: 3, cells: ['two\nlines', 'b'] },
      { number: 5, cells: ['c', 'd'] },
    ]);
  });

  it.each([
    ['is empty', Buffer.from('\n,,\n'), 'empty'],
    ['has an open quote', Buffer.from('a,b\nc,d\n"e,f\ng,h'), 'row 3'],
    [
      'is a picture',
      Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 1, 1, 1]),
      'neither text',
    ],
    ['is an old workbook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0]), 'old xls'],
  ])('is refused when it %s', async (_, bytes, cause) => {
    await expect(cellsOf(bytes)).rejects.toThrow(cause);
  });

  it.each([
    [{ bytes: 5 }, 'larger than'],
    [{ rows: 2 }, '2 rows'],
    [{ columns: 1 }, '1 columns'],
    [{ cells: 5 }, '5 cells'],
  ])('is refused past %j', async (limits, cause) => {
    await expect(readGrid(csv('a,b\nc,d\ne,f'), { limits })).rejects.toThrow(cause);
  });
});

describe('a workbook', () => {
  it('gives each merged cell its text, and keeps row numbers', async () => {
    const rows = [[], [null, '河北', '石家庄', 350], [null, null, '其他', 0.1 + 0.2]];
    expect((await readGrid(xlsx({ Caps: { rows, merges: ['B2:B3'] } }))).rows).toEqual([
      { number: 2, cells: ['', '河北', '石家庄', '350'] },
      { number: 3, cells: ['', '河北', '其他', '0.3'] },
    ]);
  });

  it('opens at its first sheet with content, or the one asked for', async () => {
    const file = xlsx({ Blank: { rows: [] }, A: { rows: [['a']] }, B: { rows: [['b']] } });
    expect(await readGrid(file)).toMatchObject({ sheet: 'A', sheets: ['A', 'B'] });
    expect((await readGrid(file, { sheet: 'B' })).rows).toEqual([{ number: 1, cells: ['b'] }]);
    await expect(readGrid(file, { sheet: 'C' })).rejects.toThrow('It has: A, B');
  });

  it('is refused by its unpacked size, however small the file', async () => {
    const file = xlsx({ A: { rows: [['a']], extra: ' '.repeat(2 ** 21) } });
    expect(file.bytes.length).toBeLessThan(5000);
    await expect(readGrid(file, { limits: { unpackedBytes: 2 ** 20 } })).rejects.toThrow('more than 1 MB');
  });

  it('is refused when one value lies a million rows down', async () => {
    const extra = '<row r="1000000"><c r="A1000000"><v>1</v></c></row>';
    await expect(readGrid(xlsx({ A: { rows: [['a']], extra } }))).rejects.toThrow('rows');
  });

  it('is read when only formatting reaches far beyond the values', async () => {
    const extra = '<row r="1000000"><c r="XFD1000000" s="1"/></row>';
    expect((await readGrid(xlsx({ A: { rows: [['a']], extra } }))).rows).toEqual([
      { number: 1, cells: ['a'] },
    ]);
  });

  it('is refused when cut short', async () => {
    const { name, bytes } = xlsx({ A: { rows: [['a']] } });
    await expect(readGrid({ name, bytes: bytes.subarray(0, 150) })).rejects.toThrow('not a whole xlsx');
  });
});
