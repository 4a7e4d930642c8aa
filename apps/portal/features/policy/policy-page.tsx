import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { NavLink, Route, Routes, useSearchParams } from 'react-router';
import { ownPolicySchema } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { Loading, NotFound, QueryState } from '../../shared/states.js';
import { Clauses } from './clauses.js';
import styles from './policy.module.css';
import { words } from './words.js';

const AdminTools = lazy(() => import('./admin-tools.js'));
const TOOLS = ['edit', 'import', 'negotiated', 'yaml', 'publish', 'versions'] as const;

export default function PolicyPage(): ReactNode {
  const say = useSay();
  const [parameters, setParameters] = useSearchParams();
  const search = parameters.get('q') ?? '';
  const query = useQuery({
    queryKey: ['policy', 'own', search],
    queryFn: () => api.get(`/policy?q=${encodeURIComponent(search)}`, ownPolicySchema),
    placeholderData: keepPreviousData,
  });
  const onSearch = (q: string): void => setParameters(q ? { q } : {});
  return (
    <Page title={say(words.title)}>
      <QueryState query={query}>
        {(policy) => (
          <>
            {policy.mayEdit && (
              <nav className={styles.tabs} aria-label={say(words.tools)}>
                <NavLink to="/policy" end>
                  {say(words.inForce)}
                </NavLink>
                {TOOLS.map((tool) => (
                  <NavLink key={tool} to={`/policy/${tool}`}>
                    {say(words[tool])}
                  </NavLink>
                ))}
              </nav>
            )}
            <Suspense fallback={<Loading />}>
              <Routes>
                <Route index element={<Clauses policy={policy} search={search} onSearch={onSearch} />} />
                <Route path="*" element={policy.mayEdit ? <AdminTools /> : <NotFound />} />
              </Routes>
            </Suspense>
          </>
        )}
      </QueryState>
    </Page>
  );
}
