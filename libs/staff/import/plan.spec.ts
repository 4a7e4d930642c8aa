import { describe, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import writeXlsx from 'write-excel-file/node';
import { readList } from '#tables';
import { blankProfile } from '../profile.js';
import { STAFF_LIST } from './columns.js';
import { planImport } from './plan.js';

const grades = [
  { id: 'staff', name: { zh: '员工', en: 'Staff' }, aliases: [] },
  { id: 'manager', name: { zh: '经理', en: 'Manager' }, aliases: ['M1'] },
];
const person = (id, more = {}) => ({
  ...blankProfile(id),
  name: id,
  email: `${id}@example.com`,
  active: true,
  ...more,
});

async function plan(content, people = [], reading = {}) {
  const list = await readList({ name: 'staff', bytes: Buffer.from(content) }, STAFF_LIST, reading);
  const { preview, changes, newCentres } = planImport(list, {
    people,
    grades,
    costCentres: [{ code: 'CC-1', name: 'Sales' }],
  });
  const saved = changes.map(({ after }) => after);
  const login = (id) => [...saved, ...people].find((each) => each.id === id)?.email.split('@')[0] ?? null;
  return {
    ...{ preview, saved, newCentres },
    managers: Object.fromEntries(saved.map(({ id, managerId }) => [login(id), login(managerId)])),
    causes: Object.fromEntries(
      preview.rows
        .filter(({ causes }) => causes[0])
        .map(({ number, outcome, causes }) => [number, `${outcome}: ${causes[0].en}`]),
    ),
  };
}

describe('a list as people save it', () => {
  const rows = [
    ['工号', '姓名', '邮箱', '部门', '职级', '直属上级', '成本中心', '常驻城市'],
    ['002', '李四', 'Li@Example.com', '销售部', '员工', '张三', 'sales', '上海市'],
    ['001', '张三', 'zhang@example.com', '销售部', 'm1', '无', 'CC-1', 'Beijing'],
  ];
  const text = (separator, lines = rows) => lines.map((row) => row.join(separator)).join('\r\n');
  const english = [
    'Employee ID',
    'Full name*',
    'E-mail (work)',
    'DEPT',
    '职级 Grade',
    'Reports to',
    'Cost Center',
    'Location',
  ];
  const sheet = (lines) => lines.map((row) => row.map((value) => ({ value })));

  test.each([
    ['plain', () => text(',')],
    ['in GBK, with tabs', () => iconv.encode(text('\t'), 'gb18030')],
    [
      'with a title, a repeated header and a total',
      () => `员工名单;;\n\n${text(';', [rows[0], rows[1], rows[0], rows[2]])}\n合计;2 人`,
    ],
    ['with English headings', () => text(',', [english, ...rows.slice(1)])],
    [
      'on the second sheet',
      () =>
        writeXlsx([
          { sheet: '说明', data: sheet([['请勿改动']]) },
          { sheet: '名单', data: sheet(rows) },
        ]).toBuffer(),
    ],
  ])('%s', async (_, content) => {
    const { saved, managers, causes } = await plan(await content());
    expect(causes).toEqual({});
    expect(managers).toEqual({ li: 'zhang', zhang: null });
    expect(saved).toMatchObject([
      {
        name: '李四',
        staffNumber: '002',
        department: '销售部',
        grade: 'staff',
        costCentre: 'CC-1',
        baseCity: { id: 'cn-shanghai' },
      },
      { name: '张三', grade: 'manager', costCentre: 'CC-1', baseCity: { id: 'cn-beijing' } },
    ]);
  });

  test('with unknown headings says what is missing, and reads once the columns are named', async () => {
    const content = 'Wer,Post\nAda,ada@example.com';
    expect((await plan(content)).preview.obstacle.en).toContain('No column was found for: Email');
    expect((await plan(content, [], { columns: ['name', 'email'] })).saved).toMatchObject([{ name: 'Ada' }]);
    await expect(plan(content, [], { columns: ['constructor'] })).rejects.toThrow('is not one of');
  });

  test('with names in two columns joins them as their script does', async () => {
    const { saved } = await plan('First name,Last name,Email\nAda,King,a@example.com\n三,张,z@example.com');
    expect(saved.map(({ name }) => name)).toEqual(['Ada King', '张三']);
  });
});

describe('managers', () => {
  const list = (...rows) =>
    [
      'name,email,staff number,manager',
      ...rows.map((row) =>
        row.replace(/^(\w+),(\w*)/, (_, name, login) => `${name},${login || name}@example.com`),
      ),
    ].join('\n');

  test('are found by address, number or name, in the list or the company', async () => {
    const content = list('a,,,B <B@example.com>', 'b,,,7', 'c,,007,"King, Ada"', 'd,,,d');
    expect((await plan(content, [person('boss', { name: 'Ada King' })])).managers).toEqual({
      a: 'b',
      b: 'c',
      c: 'boss',
      d: null,
    });
  });

  test('are found by a number that a spreadsheet has reformatted', async () => {
    const { managers, saved } = await plan(list('a,,１００１,', 'b,,1002.0,"1,001"'));
    expect(managers).toEqual({ a: null, b: 'a' });
    expect(saved.map(({ staffNumber }) => staffNumber)).toEqual(['1001', '1002']);
  });

  test('are never guessed among namesakes, even when one of them is refused', async () => {
    const { causes } = await plan(list('Li,li1,,', 'Li,li2,,nobody', 'a,,,Li'));
    expect(causes[4]).toContain('refused: 2 people are called "Li"');
  });

  test('who are refused take their reports with them', async () => {
    const { causes, saved } = await plan(list('a,,,b', 'b,,,c', 'c,,,gone'), [
      person('gone', { active: false }),
    ]);
    expect(causes).toEqual({
      2: "refused: Their manager's row, 3, is refused.",
      3: "refused: Their manager's row, 4, is refused.",
      4: 'refused: The manager "gone" is neither in the list nor an active person.',
    });
    expect(saved).toEqual([]);
  });

  test('form no loop, nor one that only a refused move would have opened', async () => {
    const people = [person('a', { managerId: 'c' }), person('b'), person('c')];
    const { causes, saved } = await plan(list('a,,,b', 'b,,,a', 'c,,,a'), people);
    expect(causes[2]).toBe('refused: The managers form a loop: a → b → a.');
    expect(causes[4]).toBe('refused: The managers form a loop: c → a → c.');
    expect(saved).toEqual([]);
  });

  test('may swap places with a report', async () => {
    const people = [person('top'), person('a', { managerId: 'top' }), person('b', { managerId: 'a' })];
    expect((await plan(list('a,,,b', 'b,,,top'), people)).managers).toEqual({ a: 'b', b: 'top' });
  });
});

describe('an import', () => {
  test('grants no admin, removes no role, and neither deactivates nor reactivates', async () => {
    const people = [
      person('root', { roles: ['employee', 'admin'] }),
      person('left'),
      person('gone', { active: false }),
    ];
    const { saved, causes } = await plan(
      'name,email,roles,status\nnew,new@example.com,管理员、财务,\nroot,root@example.com,employee,\nleft,left@example.com,,离职\ngone,gone@example.com,,在职',
      people,
    );
    expect(saved).toMatchObject([{ name: 'new', roles: ['employee', 'finance'] }]);
    expect(causes[2]).toContain('add: An import never makes an admin');
    expect(causes[4]).toContain('skipped: Their status is "离职", but they can still sign in');
    expect(causes[5]).toContain('skipped: They are deactivated');
  });

  test('keeps what an empty cell does not say, and shows each change', async () => {
    const people = [person('a', { staffNumber: '007', department: 'Sales', grade: 'staff' })];
    const { saved, preview } = await plan('staff no,email,department,grade\n7,new@example.com,,经理', people);
    expect(saved).toMatchObject([{ id: 'a', staffNumber: '007', department: 'Sales' }]);
    expect(preview.rows[0].changes.map(({ en }) => en)).toEqual([
      'Email: a@example.com → new@example.com',
      'Grade: Staff → Manager',
    ]);
  });

  test.each([
    ['x,not an address,,', 'is not an email address'],
    [',x@example.com,,', 'The name is missing'],
    ['x,x@example.com,,Wizard', 'The policy has no grade "Wizard"'],
    ['x,x@example.com,1.23E+11,', 'A spreadsheet has rounded'],
    ['Someone else,x@example.com,1,', 'This staff number belongs to a'],
    ['a,root@example.com,1,', 'This staff number belongs to a'],
    ['root,x@example.com,2,', "never changes an admin's address"],
    ['x,x@example.com,,\ny,X@example.com,,', 'Row 3 has the same address'],
  ])('refuses %j', async (row, cause) => {
    const people = [
      person('a', { staffNumber: '1' }),
      person('root', { staffNumber: '2', roles: ['admin'] }),
    ];
    const { saved, causes } = await plan(`name,email,工号,grade\n${row}`, people);
    expect(causes[2]).toContain(cause);
    expect(saved).toEqual([]);
  });

  test('takes a repeated row once, and makes each new cost centre once', async () => {
    const { saved, newCentres } = await plan(
      'name,email,cost centre\na,a@example.com,CC-2\na,a@example.com,CC-2\nb,b@example.com,cc-2',
    );
    expect(saved.map(({ costCentre }) => costCentre)).toEqual(['CC-2', 'CC-2']);
    expect(newCentres).toEqual([{ code: 'CC-2', name: 'CC-2' }]);
  });
});
