import {
  AccountBookOutlined,
  ApiOutlined,
  AuditOutlined,
  BarChartOutlined,
  BookOutlined,
  CarryOutOutlined,
  CheckSquareOutlined,
  CompassOutlined,
  CustomerServiceOutlined,
  FileSearchOutlined,
  HeartOutlined,
  KeyOutlined,
  NodeIndexOutlined,
  SendOutlined,
  TeamOutlined,
  UserOutlined,
} from '@ant-design/icons';
import { lazy, type AriaAttributes, type ComponentType } from 'react';
import type { Role } from '#contracts';
import type { Words } from '#travel';

export interface PageEntry {
  /** The first segment of its addresses. The page routes the rest with `<Routes>`. */
  path: string;
  title: Words;
  Icon: ComponentType<AriaAttributes>;
  /** Any one of these shows it; without them, everyone sees it. The server still decides each request. */
  roles?: Role[];
  /** Pages for running the company share one entry of the navigation, which opens the first of them. */
  section?: 'company';
  /** The navigation has no entry for it. */
  unlisted?: true;
  Page: ComponentType;
}

/** One line a feature, in the order of the navigation. The first is the home page. */
// prettier-ignore
export const PAGES: [PageEntry, ...PageEntry[]] = [
  { path: 'conversations', title: { zh: '规划行程', en: 'Plan' }, Icon: CompassOutlined, Page: lazy(() => import('./features/chat/chat-page.js')) },
  { path: 'trips', title: { zh: '我的行程', en: 'My trips' }, Icon: CarryOutOutlined, Page: lazy(() => import('./features/trips/trips-page.js')) },
  { path: 'approvals', title: { zh: '审批', en: 'Approvals' }, Icon: AuditOutlined, Page: lazy(() => import('./features/approvals/approvals-page.js')), roles: ['approver', 'finance', 'admin'] },
  { path: 'reports', title: { zh: '报表', en: 'Reports' }, Icon: BarChartOutlined, roles: ['approver', 'finance', 'admin'], Page: lazy(() => import('./features/reports/reports-page.js')) },
  { path: 'travel-desk', title: { zh: '服务台', en: 'Travel desk' }, Icon: CustomerServiceOutlined, roles: ['admin'], Page: lazy(() => import('./features/travel-desk/travel-desk-page.js')) },
  { path: 'preferences', title: { zh: '偏好', en: 'Preferences' }, Icon: HeartOutlined, Page: lazy(() => import('./features/preferences/preferences-page.js')) },
  { path: 'policy', title: { zh: '差旅政策', en: 'Policy' }, Icon: BookOutlined, Page: lazy(() => import('./features/policy/policy-page.js')) },
  { path: 'setup', title: { zh: '启用清单', en: 'Checklist' }, Icon: CheckSquareOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/setup/setup-page.js')) },
  { path: 'people', title: { zh: '人员', en: 'People' }, Icon: TeamOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/people/people-page.js')) },
  { path: 'ledger', title: { zh: '账本', en: 'Ledger' }, Icon: AccountBookOutlined, section: 'company', roles: ['finance', 'admin'], Page: lazy(() => import('./features/payments/ledger-page.js')) },
  { path: 'audit', title: { zh: '审计日志', en: 'Audit log' }, Icon: FileSearchOutlined, section: 'company', roles: ['finance', 'admin'], Page: lazy(() => import('./features/audit/audit-page.js')) },
  { path: 'messaging', title: { zh: '消息推送', en: 'Messaging' }, Icon: SendOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/outlets/outlets-page.js')) },
  { path: 'connections', title: { zh: '连接', en: 'Connections' }, Icon: ApiOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/connections/connections-page.js')) },
  { path: 'runs', title: { zh: '运行记录', en: 'Runs' }, Icon: NodeIndexOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/runs/runs-page.js')) },
  { path: 'api-keys', title: { zh: 'API 密钥', en: 'API keys' }, Icon: KeyOutlined, section: 'company', roles: ['admin'], Page: lazy(() => import('./features/account/keys-page.js')) },
  { path: 'account', title: { zh: '我的账号', en: 'My account' }, Icon: UserOutlined, unlisted: true, Page: lazy(() => import('./features/account/account-page.js')) },
];
