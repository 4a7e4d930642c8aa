import { GlobalOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { LOCALES, type Words } from '#travel';
import { setLanguage, useLanguage } from './language.js';

const OWN_NAMES: Words = { zh: '中文', en: 'English' };

/** Names the other language in that language, so that whoever needs it can read it. */
export function LanguageSwitch({ className }: { className?: string }): ReactNode {
  const other = useLanguage() === 'zh' ? 'en' : 'zh';
  return (
    <button type="button" className={className} lang={LOCALES[other]} onClick={() => setLanguage(other)}>
      <GlobalOutlined aria-hidden />
      {OWN_NAMES[other]}
    </button>
  );
}
