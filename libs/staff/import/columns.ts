import type { Role } from '#contracts';
import type { ListShape } from '#tables';
import { FIELD_NAMES } from '../profile.js';

const MANAGER =
  '(?:line|direct|reporting)?(?:manager|supervisor)s?|reportsto|(?:直属|直接|直线)?(?:上级|经理|主管|领导)|上级(?:领导|主管)|汇报(?:对象|人|给)';
const EMAIL = 'e?mail(?:address)?|(?:电子)?邮[箱件](?:地址)?';
const NUMBER =
  '(?:staff|employee|emp|personnel|worker)(?:number|no|id|code)|(?:员工|职工)?工号|(?:员工|职工|人员)(?:编号|编码|号|id)';
const CENTRE = 'costcent(?:re|er)|成本中心';

const fields = {
  name: {
    name: FIELD_NAMES.name,
    headings: [
      '(?:full|employee|staff|display)?name|(?:员工|职工)?姓名|名字|中文名',
      'employee|englishname|英文名',
    ],
  },
  familyName: { name: { zh: '姓', en: 'Family name' }, headings: ['(?:last|family|sur)name|姓氏?'] },
  givenName: { name: { zh: '名', en: 'Given name' }, headings: ['(?:first|given|fore)name|名'] },
  email: {
    name: FIELD_NAMES.email,
    headings: [
      `(?:work|company|business|corporate|工作|公司|企业|办公)(?:${EMAIL})`,
      `(?:employee|staff|员工)?(?:${EMAIL})`,
    ],
  },
  staffNumber: { name: FIELD_NAMES.staffNumber, headings: [NUMBER] },
  department: {
    name: FIELD_NAMES.department,
    headings: ['(?:department|dept)(?:name)?|(?:所[属在])?部门(?:名称)?', 'division|team'],
  },
  grade: {
    name: FIELD_NAMES.grade,
    headings: ['travelgrade|差旅(?:职级|级别|等级)', '(?:job)?(?:grade|level|band)|职级|级别|职等'],
  },
  manager: {
    name: FIELD_NAMES.managerId,
    headings: [
      `(?:${MANAGER})(?:${EMAIL})`,
      `(?:${MANAGER})(?:${NUMBER}|number|no|id|编号)`,
      `(?:${MANAGER})(?:name|姓名)?`,
    ],
  },
  costCentre: {
    name: FIELD_NAMES.costCentre,
    headings: [`(?:${CENTRE})(?:code|id|no|代码|编码|编号)`, CENTRE],
  },
  costCentreName: {
    name: { zh: '成本中心名称', en: 'Cost centre name' },
    headings: [`(?:${CENTRE})(?:name|名称)`],
  },
  baseCity: {
    name: FIELD_NAMES.baseCity,
    headings: [
      'base(?:city)?|常驻(?:城市|地)',
      '(?:work|office)?(?:city|location)|(?:工作|办公|所在)?城市|(?:工作|办公)地点?',
    ],
  },
  roles: { name: FIELD_NAMES.roles, headings: ['(?:system|tripdesk)?roles?|(?:系统)?角色|权限'] },
  status: {
    name: { zh: '在职状态', en: 'Status' },
    headings: ['(?:employment|employee)?status|(?:is)?active|(?:在职|员工|人员)?状态|是否在职'],
  },
};

export type StaffColumn = keyof typeof fields;

export const STAFF_LIST: ListShape<StaffColumn> = { fields, needed: [['email', 'staffNumber']] };

export const ROLE_WORDS: [Role, RegExp][] = [
  ['employee', /^(?:employee|staff|user|travell?er|(?:普通)?(?:员工|用户))$/i],
  ['approver', /^(?:approver|审批[人者]?)$/i],
  ['finance', /^(?:finance|财务(?:人员)?)$/i],
  ['admin', /^(?:admin(?:istrator)?|(?:系统|超级)?管理员)$/i],
];

export const HAS_LEFT =
  /^(?:已?(?:离职|停用|禁用|退休)|否|inactive|left|leaver|terminated|resigned|retired|disabled|deactivated|no?|false|0)$/i;
