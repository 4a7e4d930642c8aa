import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { ConfigProvider } from 'antd';
import enGB from 'antd/es/locale/en_GB.js';
import zhCN from 'antd/es/locale/zh_CN.js';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { BrowserRouter, useMatch } from 'react-router';
import { SET_PASSWORD_PATH } from '#contracts';
import { LOCALES } from '#travel';
import { useLanguage } from '../shared/language.js';
import { queryClient } from '../shared/queries.js';
import { MeContext, meQuery } from '../shared/session.js';
import { Loading, QueryState } from '../shared/states.js';
import { CrashBoundary } from './crash-boundary.js';
import { Shell } from './shell.js';
import { readTheme } from './theme.js';

const SignInPage = lazy(() => import('../features/sign-in/sign-in-page.js'));
const SetPasswordPage = lazy(() => import('../features/sign-in/set-password-page.js'));
const ANT_LOCALES = { zh: zhCN, en: enGB };
const BUTTONS = { autoInsertSpace: false };

function Entrance(): ReactNode {
  const query = useQuery(meQuery);
  if (useMatch(SET_PASSWORD_PATH)) {
    return (
      <Suspense fallback={<Loading />}>
        <SetPasswordPage />
      </Suspense>
    );
  }
  return (
    <QueryState query={query}>
      {(me) =>
        me ? (
          <MeContext value={me}>
            <Shell key={me.id} />
          </MeContext>
        ) : (
          <Suspense fallback={<Loading />}>
            <SignInPage />
          </Suspense>
        )
      }
    </QueryState>
  );
}

export function App(): ReactNode {
  const language = useLanguage();
  const [theme] = useState(readTheme);
  useEffect(() => {
    document.documentElement.lang = LOCALES[language];
  }, [language]);
  return (
    <ConfigProvider locale={ANT_LOCALES[language]} theme={theme} button={BUTTONS}>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <CrashBoundary>
            <Entrance />
          </CrashBoundary>
        </BrowserRouter>
      </QueryClientProvider>
    </ConfigProvider>
  );
}
