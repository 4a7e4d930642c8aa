import { queryOptions, useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { POLICY_FILE_MB, policyDraftSchema, type PolicyDraft } from '#contracts';
import { api, ApiError, hasStatus } from '../../shared/api.js';
import { currentLanguage } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { words } from './words.js';

export const draftQuery = queryOptions({
  queryKey: ['policy-draft'],
  queryFn: () => api.get('/policy/draft', policyDraftSchema),
});

/** Each of `parts` goes as JSON. */
export async function sendFile<T>(path: string, schema: z.ZodType<T>, file: Blob, parts = {}): Promise<T> {
  if (file.size > POLICY_FILE_MB * 1024 * 1024) {
    throw new ApiError(words.tooLarge(POLICY_FILE_MB)[currentLanguage()], null, 'too_large');
  }
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) form.set(name, JSON.stringify(part));
  form.set('file', file);
  return api.post(path, schema, form);
}

export function saveDraft(file: Blob, revision: number): Promise<PolicyDraft> {
  return sendFile('/policy/draft', policyDraftSchema, file, { revision });
}

/** A write that answers with the new draft. After a stale one, the latest draft is read. */
export function useDraftWrite<Input>(
  write: (input: Input) => Promise<PolicyDraft>,
  done?: () => unknown,
): UseMutationResult<PolicyDraft, Error, Input> {
  return useMutation({
    mutationFn: write,
    onSuccess(draft) {
      queryClient.setQueryData(draftQuery.queryKey, draft);
      done?.();
    },
    async onError(error) {
      if (hasStatus(error, 409)) await queryClient.invalidateQueries(draftQuery);
    },
  });
}

export function downloadYaml(name: string, yaml: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([yaml], { type: 'application/yaml' }));
  link.download = `${name}.yaml`;
  link.click();
  URL.revokeObjectURL(link.href);
}
