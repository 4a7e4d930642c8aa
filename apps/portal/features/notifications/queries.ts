import { queryOptions } from '@tanstack/react-query';
import { unreadSchema } from '#contracts';
import { api } from '../../shared/api.js';

export const NOTIFICATIONS_KEY = 'notifications';
export const REFRESH_MS = 10_000;

/** It is asked only while the tab is in view, and at once on coming back to it. */
export const unreadQuery = queryOptions({
  queryKey: [NOTIFICATIONS_KEY, 'unread'],
  queryFn: () => api.get('/notifications/unread', unreadSchema),
  refetchInterval: REFRESH_MS,
});
