import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import {
  connectionSchema,
  pageSchema,
  personalKeySchema,
  serviceSchema,
  type Connection,
  type PersonalKey,
  type ServiceView,
} from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';

const FOLLOW_MS = 15_000;

export function useConnections(): UseQueryResult<{ services: ServiceView[]; connections: Connection[] }> {
  return useQuery({
    queryKey: ['connections', 'all'],
    queryFn: async () => {
      const [services, connections] = await Promise.all([
        api.get('/services', pageSchema(serviceSchema)),
        api.get('/connections', pageSchema(connectionSchema)),
      ]);
      return { services: services.items, connections: connections.items };
    },
    refetchInterval: FOLLOW_MS,
  });
}

export function usePersonalKeys(): UseQueryResult<PersonalKey[]> {
  return useQuery({
    queryKey: ['connections', 'personal'],
    queryFn: async () => (await api.get('/personal-keys', pageSchema(personalKeySchema))).items,
  });
}

/** A request after which the connections are read again. It may hold a key, so the cache does not keep it. */
export function useConnecting<Input = void>(
  send: (input: Input) => Promise<unknown>,
  then?: () => void,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: send,
    gcTime: 0,
    onSuccess: async () => {
      await Promise.all(
        ['connections', 'install'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
      );
      then?.();
    },
  });
}
