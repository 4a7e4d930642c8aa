import { queryOptions, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { myTripDetailSchema, tripDefaultsSchema, type ItemState, type MyTripDetail } from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';

export const TRIPS_KEY = 'my-trips';
const WHILE_WAITING_MS = 10_000;
const UNSETTLED: ItemState[] = ['awaiting_payment', 'ordering', 'with_travel_desk'];

export function tripPath(id: string): string {
  return `/trips/${encodeURIComponent(id)}`;
}

function isWaiting({ stage, items }: MyTripDetail): boolean {
  return stage === 'submitted' || items.some(({ state }) => UNSETTLED.includes(state));
}

/** It is asked again while an approver may decide, or an order is under way. */
export function tripQuery(id: string): UseQueryOptions<MyTripDetail> {
  return queryOptions<MyTripDetail>({
    queryKey: [TRIPS_KEY, 'trip', id],
    queryFn: () => api.get(`/my-trips/${encodeURIComponent(id)}`, myTripDetailSchema),
    refetchInterval: ({ state }) => state.data !== undefined && isWaiting(state.data) && WHILE_WAITING_MS,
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
