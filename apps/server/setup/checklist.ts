import type { SetupStep } from '#contracts';
import type { Words } from '#travel';

/** How the install stands now. */
export interface InstallFacts {
  /** Active people. `unmanaged` leaves out admins. */
  people: { real: number; samples: number; unmanaged: number };
  policy: { version: number; latest: number };
  realSupplier: boolean;
  mail: boolean;
  signOn: boolean;
  postgres: boolean;
}

type Standing = Omit<SetupStep, 'id'>;

const done = (zh: string, en: string): Standing => ({ done: true, text: { zh, en } });
const open = (zh: string, en: string): Standing => ({ done: false, text: { zh, en } });

function peopleStep({ real, samples, unmanaged }: InstallFacts['people']): Standing {
  if (real < 2)
    return open('导入员工名单，或逐个添加同事。', 'Import the staff list, or add colleagues one by one.');
  if (samples > 0) {
    return open(
      `仍有 ${samples} 个示例账号可以登录，请停用它们。`,
      `Sample accounts can still sign in (${samples}). Deactivate them.`,
    );
  }
  const more: Words = {
    zh: `其中 ${unmanaged} 人没有直属经理，其差旅单交给财务或管理员审批。`,
    en: ` Those with no manager (${unmanaged}) have their requests sent to finance or an admin.`,
  };
  return done(
    `${real} 人在职。${unmanaged > 0 ? more.zh : ''}`,
    `${real} people are active.${unmanaged > 0 ? more.en : ''}`,
  );
}

function policyStep({ version, latest }: InstallFacts['policy']): Standing {
  if (version > 1) return done(`第 ${version} 版已生效。`, `Version ${version} is in force.`);
  return latest > 1
    ? open(
        `第 ${latest} 版尚未到生效日期，目前仍是示例政策。`,
        `Version ${latest} waits for its date. Until then the sample policy applies.`,
      )
    : open(
        '目前生效的是示例政策。请修改或导入贵公司的标准，然后发布。',
        'The sample policy is in force. Edit it or import your rates, then publish.',
      );
}

export function checklistOf({
  people,
  policy,
  realSupplier,
  mail,
  signOn,
  postgres,
}: InstallFacts): SetupStep[] {
  return [
    { id: 'people', ...peopleStep(people) },
    { id: 'policy', ...policyStep(policy) },
    {
      id: 'suppliers',
      ...(realSupplier
        ? done('行程来自已连接的供应商或公司库存。', 'Plans come from connected suppliers or your inventory.')
        : open(
            '行程目前使用虚构的沙盒数据。请连接供应商。',
            'Plans use invented sandbox offers. Connect a supplier.',
          )),
    },
    {
      id: 'mail',
      ...(mail
        ? done(
            '已设置邮件服务器，邀请和通知会通过它发送。',
            'A mail server is set, for invitations and notifications.',
          )
        : open(
            '不发送邮件。请设置 SMTP_URL、SMTP_FROM 和 TRIPDESK_URL 后重启。',
            'No mail is sent. Set SMTP_URL, SMTP_FROM and TRIPDESK_URL, and restart.',
          )),
    },
    {
      id: 'sign-on',
      ...(signOn
        ? done('已设置公司的身份提供方。', 'Your identity provider is set.')
        : open(
            '可选。目前只能用密码登录；要使用公司账号，请设置 OIDC_ISSUER 等后重启。',
            'Optional. People sign in with passwords. For company accounts, set OIDC_ISSUER and its client, and restart.',
          )),
    },
    {
      id: 'database',
      ...(postgres
        ? done('数据保存在 PostgreSQL 中。', 'The data is in PostgreSQL.')
        : open(
            '内置数据库断电时可能丢失数据。真实预订前请设置 DATABASE_URL。',
            'The embedded database can lose data in a power cut. Set DATABASE_URL before real bookings.',
          )),
    },
  ];
}
