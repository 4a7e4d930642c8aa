import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findCity } from '#gazetteer';
import {
  allowances,
  mappingSchema,
  nightlyCap,
  PolicyError,
  previewRateTable,
  readPolicy,
  withRates,
} from '#policy';
import { ratePreviewSchema } from './preview.js';
import { csv, samplePolicy, xlsx } from '../../../test/support/policy.js';

const DATE = '2027-03-09';
const problemsOf = async (text: string, currency?: string) =>
  (await previewRateTable(csv(text), { currency })).problems.map((problem) => problem.text.en);

describe('a preview', () => {
  it('accounts for every row, and survives JSON', async () => {
    const preview = await previewRateTable(
      csv('住宿标准\n\n城市,上限\n北京,500\n上海,五百\n城市,上限\n深圳,\n注：含税'),
    );
    expect(preview.rows.map(({ number, kind }) => `${number} ${kind}`)).toEqual([
      '1 title',
      '3 header',
      '4 rates',
      '5 unread',
      '6 note',
      '7 unread',
      '8 note',
    ]);
    expect(preview.problems.map(({ row, column }) => [row, column])).toEqual([
      [5, 1],
      [7, 1],
    ]);
    expect(ratePreviewSchema.parse(JSON.parse(JSON.stringify(preview)))).toEqual(preview);
  });

  it.each([
    [
      'City,Cap\nParis,1.100\nRome,1.200',
      'Row 2, column B: the point in "1.100" could mark decimals or thousands',
    ],
    [
      'City,From,To,Cap\nParis,01/02/2027,03/04/2027,100',
      'Row 2, column B: "01/02/2027 – 03/04/2027" could put the day or the month first',
    ],
    ['City,Season,Cap\nParis,Easter,100', 'Row 2, column B: "Easter" is not a season'],
    ['City,Season,Cap\nParis,Apr 1 - Apr 45,100', 'is not a season'],
    ['City,Cap,Currency\nParis,100,doubloons', 'Row 2, column C: "doubloons" is not a currency'],
    ['City,Cap\nParis,-100\nRome,90', 'Row 2, column B: "-100" is not an amount'],
    ['City,Cap\nParis,100-200\nRome,90', '"100-200" is not an amount'],
    ['City,Cap\nRome,90\n,100', 'Row 3, column A: no place is named'],
    ['City,Cap\nParis,100\nparis,120', 'Row 3, column B: row 2 gives "paris" another amount'],
    ['City,Season,Cap\nParis,Jan-Jun,100\nParis,Jun-Dec,120', 'row 2 gives "Paris" another amount'],
    ['City,Hotel 2026,Hotel 2027\nParis,100,120', 'Column C: it cannot be told from column B'],
    ['City,Hotel,Parking\nParis,100,20', 'Column C: the figures under "Parking" were not read'],
    ['City,Cap,Peak cap\nParis,100,120', 'the peak rate has no dates'],
    ['城市,上限\n二线城市,400', 'knows no city in "二线城市"'],
    ['City,Cap (GBP)\nLondon,100', 'it is in GBP, so EUR was not used'],
  ])('names the fault in %j', async (text, cause) => {
    expect((await problemsOf(text, 'EUR'))[0]).toContain(cause);
  });

  it('lists the places that it does not know', async () => {
    expect((await previewRateTable(csv('城市,上限\n北惊、上海,500'))).unknownPlaces).toEqual(['北惊']);
  });

  it('follows a corrected mapping', async () => {
    const file = csv('City,Hotel 2026,Hotel 2027\nParis,1.100,1.200');
    const { mapping } = await previewRateTable(file);
    const columns = [mapping.columns[0], { role: 'ignore' }, mapping.columns[2]];
    const corrected = mappingSchema.parse({ ...mapping, columns, currency: 'SEK', decimalMark: ',' });
    const { rows, problems } = await previewRateTable(file, { mapping: corrected });
    expect(problems).toEqual([]);
    expect(rows[1].rates).toEqual([
      { expense: 'lodging', rate: { places: ['Paris'], currency: 'SEK', amount: 1200 } },
    ]);
  });

  it('finds the sheet with the rates, and says which it left', async () => {
    const preview = await previewRateTable(
      xlsx({
        封面: { rows: [['差旅标准']] },
        国内: {
          rows: [
            ['城市', '住宿费'],
            ['北京', 500],
          ],
        },
      }),
    );
    expect(preview.problems.map(({ text }) => text.en)).toEqual([
      'Only the sheet "国内" was read, not: 封面.',
    ]);
  });

  it('reads or refuses any grid, and never crashes', async () => {
    const cell = fc.constantFrom(
      ...'|||城市|省份|职级|住宿费|旺季|季节|From|To|币种|北京|河北|其他|__proto__|constructor|7-9月|500|20%|不限|1.100|USD|(|、'.split(
        '|',
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }), async (rows) => {
        const outcome = await readPolicy(csv(rows.join('\n')), { currency: 'CNY' }).catch((error) => error);
        expect(outcome instanceof PolicyError ? 1 : (outcome.policy?.rules.length ?? outcome)).toBe(1);
      }),
      { seed: 5, numRuns: 400 },
    );
  });
});

describe('a bare table as a policy', () => {
  it('warns of a bad row, answers from the rest, and blocks', async () => {
    const { policy, warnings } = await readPolicy(csv('城市,住宿费,伙食费\n北京,待定,100\n上海,480,100'));
    expect(warnings).toEqual([
      { zh: '第 2 行 B 列：“待定”不是金额。', en: 'Row 2, column B: "待定" is not an amount.' },
    ]);
    expect(policy.rules).toMatchObject([
      { kind: 'nightly_cap', effect: 'block', rates: [{ places: ['上海'], amount: 480 }] },
    ]);
  });

  it.each([
    ['City,Cap\nParis,100', 'names no currency'],
    ['Name,Team\nAda,Sales', 'No column of amounts'],
    ['', 'empty'],
    [`City,Cap\n${'x'.repeat(2001)},100`, 'Row 2, column A: the cell has more than'],
    [`City,Cap\n${'Paris,100\n'.repeat(20_001)}`, '20,000 rows'],
  ])('is refused with its cause (%#)', async (text, cause) => {
    await expect(readPolicy(csv(text))).rejects.toThrow(cause);
  });

  it('asks which town is meant when it lists two of one name', async () => {
    const { policy } = await readPolicy(csv('State,City,Lodging\nOH,Mudville,$100\nTX,Mudville,$120'));
    const capIn = (city: string) => nightlyCap(policy, { city, grade: null, date: DATE })?.cap.amount;
    expect(() => capIn('Mudville')).toThrow('“Mudville, Ohio”, “Mudville, Texas”');
    expect(capIn('Mudville, TX')).toBe('120.00');
  });

  it('says so when it takes an unknown name for a town at home', async () => {
    const { policy } = await readPolicy(csv('城市,住宿费\n北京,500\n其他,300'));
    const capIn = (city: string) => nightlyCap(policy, { city, grade: null, date: DATE });
    expect(capIn('乌有乡')?.notice?.en).toContain('does not know "乌有乡"');
    expect(capIn('合肥')).not.toHaveProperty('notice');
  });
});

describe('putting rates into a draft', () => {
  const table = csv('城市,普通员工,主管,伙食费\n重点城市,470,670,90\n北京,640,840,130');

  it('asks what an unknown grade stands for', async () => {
    const preview = await previewRateTable(csv('城市,普通员工,主管\n北京,640,840'));
    expect(() => withRates(samplePolicy('china'), preview)).toThrow('lacks these grades: 主管');
  });

  it("keeps the clause, uses the draft's grades and tiers, and leaves the draft as it was", async () => {
    const draft = samplePolicy('china');
    const policy = withRates(draft, await previewRateTable(table), {
      grades: { 主管: ['manager', 'executive'] },
    });
    expect(nightlyCap(policy, { city: '杭州', grade: 'executive', date: DATE })).toMatchObject({
      cap: { amount: '670.00' },
      clause: { id: '4.1' },
    });
    expect(nightlyCap(policy, { city: '合肥', grade: 'staff', date: DATE })).toBeNull();
    expect(allowances(policy, 'staff', [{ city: findCity('北京')!, dates: [DATE] }])[0].price.amount).toBe(
      '130.00',
    );
    expect(draft).toEqual(samplePolicy('china'));
  });

  it('can add to the present rates', async () => {
    const policy = withRates(samplePolicy('china'), await previewRateTable(table), {
      grades: { 主管: [] },
      keepExisting: true,
    });
    const caps = ['北京', '合肥'].map(
      (city) => nightlyCap(policy, { city, grade: 'staff', date: DATE })?.cap.amount,
    );
    expect(caps).toEqual(['640.00', '380.00']);
  });
});
