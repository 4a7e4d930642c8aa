import { queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { installSchema, meSchema, type Install, type Me } from '#contracts';
import { api, hasStatus } from './api.js';
import { ME_KEY } from './queries.js';

/** Null when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: ME_KEY,
  queryFn: (): Promise<Me | null> =>
    api.get('/me', meSchema).catch((error: unknown) => {
      if (hasStatus(error, 401)) return null;
      throw error;
    }),
});

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('useMe is for pages inside the shell');
  return me;
}

/** Undefined until it is known. */
export function useInstall(): Install | undefined {
  return useQuery({
    queryKey: ['install'],
    queryFn: () => api.get('/install', installSchema),
    staleTime: 60_000,
  }).data;
}
