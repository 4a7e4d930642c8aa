import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus, isUnanswered } from './api.js';

export const ME_KEY = ['me'];

/** The sign-in page takes the place of the current one, at the same address. */
function noticeSignOut(error: Error): void {
  if (hasStatus(error, 401)) queryClient.setQueryData(ME_KEY, null);
}

// `always`, because a browser with no network still reaches a server on the same machine.
export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isUnanswered(error),
    },
    mutations: { networkMode: 'always' },
  },
});
