import { expect, it } from '@jest/globals';
import { factsOf } from './facts.js';

const entry = {
  ...{ action: 'person.roles_changed', subject: { type: 'Person', id: 'p1' }, keyId: null },
  names: { p1: '张三', p2: '李四' },
  details: {
    ...{ fields: ['managerId', 'roles'], roles: ['employee', 'finance'], managerId: 'p2', gradeBefore: null },
    ...{ department: 'finance', mailed: false, expiresAt: '2027-03-01T18:00:00.000Z', later: 3 },
  },
};

it('names details and their codes, and leaves people’s own text and unknown details as they are', () => {
  expect(factsOf(entry, 'zh', 'Asia/Shanghai')).toEqual([
    ['涉及的字段', '直属经理、角色'],
    ['角色', '员工、财务'],
    ['直属经理', '李四'],
    ['原职级', '—'],
    ['部门', 'finance'],
    ['已发邮件', '否'],
    ['到期时间', '2027-03-02 02:00'],
    ['later', '3'],
    ['人员', '张三'],
    ['操作代码', 'person.roles_changed'],
  ]);
});
