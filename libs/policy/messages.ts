import { z } from 'zod';
import type { Language, Words } from '#travel';

const ZOD_WORDING = { zh: z.locales.zhCN().localeError, en: z.locales.en().localeError };

/** The commonest faults in a form, in an admin's words. */
function plainly(issue: z.core.$ZodRawIssue): Words | null {
  if (issue.input === undefined) return { zh: '不能缺少', en: 'is missing' };
  if (issue.code === 'too_big' && issue.origin === 'number') {
    const most = String(issue.maximum);
    return { zh: `不能大于 ${most}`, en: `must be at most ${most}` };
  }
  if (issue.code !== 'too_small') return null;
  if (issue.origin !== 'number') return { zh: '不能为空', en: 'must not be empty' };
  const least = String(issue.minimum);
  return issue.inclusive
    ? { zh: `不能小于 ${least}`, en: `must be at least ${least}` }
    : { zh: `须大于 ${least}`, en: `must be more than ${least}` };
}

function wordingIn(language: Language): z.core.$ZodErrorMap {
  return (issue) => plainly(issue)?.[language] ?? ZOD_WORDING[language](issue);
}

export const MESSAGES = { zh: wordingIn('zh'), en: wordingIn('en') };
