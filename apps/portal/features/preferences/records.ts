import { useMutation, useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { pageSchema } from '#contracts';
import { api } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';

const KEY = 'preferences';

export function useList<Item>(path: string, item: z.ZodType<Item>): UseQueryResult<Item[]> {
  return useQuery({
    queryKey: [KEY, path],
    queryFn: async () => (await api.get(path, pageSchema(item))).items,
  });
}

/** Reloads every list of the page, after a failure too: another tab may have changed the record. */
export function useChange<Input, Answer>(
  change: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({
    mutationFn: change,
    onSettled: () => queryClient.invalidateQueries({ queryKey: [KEY] }),
  });
}

export function saveRecord<Saved>(
  path: string,
  id: string | undefined,
  schema: z.ZodType<Saved>,
  body: unknown,
): Promise<Saved> {
  return id ? api.put(`${path}/${id}`, schema, body) : api.post(path, schema, body);
}
