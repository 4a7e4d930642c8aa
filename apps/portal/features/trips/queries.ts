import { queryOptions, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { myTripDetailSchema, tripDefaultsSchema, type MyTripDetail } from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';

export const TRIPS_KEY = 'my-trips';
const WHILE_WAITING_MS = 10_000;

export function tripPath(id: string): string {
  return `/trips/${encodeURIComponent(id)}`;
}

/** It is asked again while an approver may decide. */
export function tripQuery(id: string): UseQueryOptions<MyTripDetail> {
  return queryOptions<MyTripDetail>({
    queryKey: [TRIPS_KEY, 'trip', id],
    queryFn: () => api.get(`/my-trips/${encodeURIComponent(id)}`, myTripDetailSchema),
    refetchInterval: ({ state }) => state.data?.stage === 'submitted' && WHILE_WAITING_MS,
  });
}

export function refreshTrips(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [TRIPS_KEY] });
}

/** The policy's; the yuan until that is known. */
export function useCurrency(): string {
  const queryFn = (): Promise<{ currency: string }> => api.get('/my-trips/defaults', tripDefaultsSchema);
  return useQuery({ queryKey: ['trip-defaults'], queryFn }).data?.currency ?? 'CNY';
}
