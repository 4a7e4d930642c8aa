import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { pageSchema, travellerProfileSchema, type TravellerProfile } from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';

const TRAVELLERS_KEY = ['travellers'];

/** Oneself first, then everyone who has named one as an arranger. */
export function useTravellers(): UseQueryResult<TravellerProfile[]> {
  return useQuery({
    queryKey: TRAVELLERS_KEY,
    queryFn: async () => (await api.get('/travellers', pageSchema(travellerProfileSchema))).items,
  });
}

export function refreshTravellers(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: TRAVELLERS_KEY });
}
