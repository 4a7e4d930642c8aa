import type { Role, StaffDetail } from '#contracts';
import type { Words } from '#travel';
import type { Phrases } from '../../shared/language.js';

export const words = {
  title: { zh: '人员', en: 'People' },
  everyone: { zh: '全部人员', en: 'Everyone' },
  import: { zh: '导入名单', en: 'Import a list' },
  departments: { zh: '部门', en: 'Departments' },
  costCentres: { zh: '成本中心', en: 'Cost centres' },
  add: { zh: '添加人员', en: 'Add a person' },
  search: { zh: '搜索姓名、邮箱、工号或部门', en: 'Search by name, email, number or department' },
  typeName: { zh: '输入姓名或邮箱', en: 'Type a name or email' },
  status: { zh: '状态', en: 'Status' },
  active: { zh: '在职', en: 'Active' },
  deactivated: { zh: '已停用', en: 'Deactivated' },
  all: { zh: '全部', en: 'All' },
  anyRole: { zh: '任何角色', en: 'Any role' },
  sample: { zh: '示例', en: 'Sample' },
  nobody: { zh: '没有找到人', en: 'Nobody was found' },
  nobodyHint: { zh: '换个词或放宽筛选条件再试。', en: 'Try other words, or fewer filters.' },
  reportsTo: (name: string) => ({ zh: `向${name}汇报`, en: `Reports to ${name}` }),
  name: { zh: '姓名', en: 'Name' },
  email: { zh: '邮箱', en: 'Email' },
  staffNumber: { zh: '工号', en: 'Staff number' },
  department: { zh: '部门', en: 'Department' },
  grade: { zh: '职级', en: 'Grade' },
  defaultGrade: { zh: '政策的默认职级', en: 'The policy’s default' },
  manager: { zh: '直属经理', en: 'Manager' },
  costCentre: { zh: '成本中心', en: 'Cost centre' },
  baseCity: { zh: '常驻城市', en: 'Base city' },
  arrangers: { zh: '代订人（可以替此人预订）', en: 'Arrangers, who may book for them' },
  roles: { zh: '角色', en: 'Roles' },
  rolesHint: {
    zh: '直属经理和成本中心负责人无需角色即可审批。',
    en: 'Managers and owners of cost centres approve without a role.',
  },
  save: { zh: '保存', en: 'Save' },
  added: (name: string) => ({
    zh: `已添加${name}。尚未发出邀请，可以在下面的“登录”中邀请。`,
    en: `${name} has been added. No invitation has been sent yet: you can do that under Signing in, below.`,
  }),
  saved: { zh: '已保存。', en: 'Saved.' },
  stale: {
    zh: '此人的资料刚被别人修改过。下面已是最新资料，你的改动仍然保留；确认后请再次保存。',
    en: 'Someone else has just changed this person. Your edits now stand on top of theirs: check them, and save again.',
  },
  cancel: { zh: '取消', en: 'Cancel' },
  signIn: { zh: '登录', en: 'Signing in' },
  history: { zh: '在审计日志中查看此人的记录', en: 'See their entries in the audit log' },
  leaving: { zh: '离职', en: 'Leaving' },
  deactivate: { zh: '停用', en: 'Deactivate' },
  deactivateWho: (name: string) => ({ zh: `停用${name}？`, en: `Deactivate ${name}?` }),
  deactivateHint: {
    zh: '其登录、API 密钥和委托立即失效，包括其为办公系统创建的公司密钥。行程、预订和记录都会保留。',
    en: 'Their sign-ins, API keys and delegations end at once, as does any company key that they issued for an office system. Their trips, bookings and records are kept.',
  },
  duties: ({ reports, costCentres, approvals }: StaffDetail['duties']) => ({
    zh: `需要移交：${reports} 名下属，${costCentres} 个成本中心，${approvals} 项待审批。`,
    en: `To pass on: direct reports ${reports}, cost centres ${costCentres}, waiting approvals ${approvals}.`,
  }),
  successor: { zh: '接手人（留空则交给其直属经理）', en: 'Successor (left empty, their manager)' },
  stranded: (count: number) => ({
    zh: `有 ${count} 项审批无人可以接手。请添加审批人，再让出差人撤回并重新提交。`,
    en: `Nobody could take over ${count} of their approvals. Add an approver, then have the travellers withdraw and submit again.`,
  }),
  reactivate: { zh: '重新启用', en: 'Reactivate' },
  reactivateHint: {
    zh: '此人可以重新登录，角色不变。原来的登录、密钥、下属和委托不会恢复。',
    en: 'They can sign in again, with the same roles. Old sign-ins, keys, reports and delegations do not return.',
  },
  importIntro: {
    zh: '每行一人，须有姓名和邮箱；还可以有工号、部门、职级、直属经理、成本中心、常驻城市和角色。空白单元格不会清除已有内容。',
    en: 'One person a row, with a name and an email. It may also give the staff number, department, grade, manager, cost centre, base city and roles. An empty cell clears nothing.',
  },
  headcount: (people: number) => ({
    zh: `${people} 人`,
    en: `${people} ${people === 1 ? 'person' : 'people'}`,
  }),
  rename: { zh: '改名', en: 'Rename' },
  renameHint: {
    zh: '改成已有的名称即合并两个部门。',
    en: 'A name that is in use merges the two departments.',
  },
  noDepartments: { zh: '还没有部门', en: 'No departments yet' },
  noDepartmentsHint: {
    zh: '给某人填上部门后，它就会出现在这里。',
    en: 'One appears here once somebody is in it.',
  },
  addCostCentre: { zh: '添加成本中心', en: 'Add a cost centre' },
  noCostCentres: { zh: '还没有成本中心', en: 'No cost centres yet' },
  noCostCentresHint: {
    zh: '可以在这里添加，也可以随员工名单导入。',
    en: 'Add one here, or import them with the staff list.',
  },
  edit: { zh: '修改', en: 'Edit' },
  code: { zh: '代码', en: 'Code' },
  codeTaken: { zh: '已有使用这个代码的成本中心。', en: 'A cost centre has this code already.' },
  centreName: { zh: '名称', en: 'Name' },
  owner: { zh: '负责人', en: 'Owner' },
  noOwner: { zh: '没有负责人', en: 'No owner' },
} satisfies Phrases;

export const ROLE_NAMES: Record<Role, Words> = {
  employee: { zh: '员工', en: 'Employee' },
  approver: { zh: '审批人', en: 'Approver' },
  finance: { zh: '财务', en: 'Finance' },
  admin: { zh: '管理员', en: 'Admin' },
};
