import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import {
  policyDocumentSchema,
  policyDraftSchema,
  policyProblemsSchema,
  type PolicyDraft,
  type PolicyProblem,
} from '#contracts';
import { hasStatus } from '../../shared/api.js';
import { queryClient } from '../../shared/queries.js';
import { useMe } from '../../shared/session.js';
import { readStored, writeStored } from '../../shared/storage.js';
import type { Json } from './document.js';
import { mergeDrafts } from './merge.js';
import { draftQuery, saveDraft, sendFile } from './requests.js';

const unsavedSchema = z
  .union([
    z.object({ in: z.literal('form'), base: policyDraftSchema, document: policyDocumentSchema }),
    z.object({ in: z.literal('yaml'), revision: z.int(), text: z.string() }),
  ])
  .nullable();
type Unsaved = z.infer<typeof unsavedSchema>;

/** Why the last save did not go through. */
export type Setback =
  | { why: 'faults'; problems: PolicyProblem[] }
  | { why: 'merged'; clashes: string[] }
  | { why: 'stale' }
  | { why: 'failed'; message: string };

export interface Edits {
  unsaved: Unsaved;
  setback: Setback | null;
  saving: boolean;
  editForm: (document: Json) => void;
  editYaml: (text: string) => void;
  save: () => void;
  undo: () => void;
}

/** What the admin has typed and not saved. It outlives a change of page, a reload and a refused save. */
export function useEdits(draft: PolicyDraft): Edits {
  const key = `policy-edits.${useMe().id}`;
  const [unsaved, setUnsaved] = useState(() => readStored('sessionStorage', key, unsavedSchema));
  const [setback, setSetback] = useState<Setback | null>(null);
  const keep = useEffectEvent(() => writeStored('sessionStorage', key, unsaved));
  useEffect(() => {
    const leave = (): void => keep();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);

  async function rebase(edits: NonNullable<Unsaved>): Promise<Setback> {
    const latest = await queryClient.query(draftQuery);
    if (edits.in === 'yaml') {
      setUnsaved({ ...edits, revision: latest.revision });
      return { why: 'stale' };
    }
    const { document, clashes } = mergeDrafts(edits.base.document, edits.document, latest.document);
    setUnsaved({ in: 'form', base: latest, document });
    return { why: 'merged', clashes };
  }

  async function send(edits: NonNullable<Unsaved>): Promise<Setback | null> {
    const file = new Blob([edits.in === 'form' ? JSON.stringify(edits.document) : edits.text]);
    if (edits.in === 'form') {
      const { problems } = await sendFile('/policy/draft/check', policyProblemsSchema, file);
      if (problems.length > 0) return { why: 'faults', problems };
    }
    try {
      const saved = await saveDraft(file, edits.in === 'form' ? edits.base.revision : edits.revision);
      queryClient.setQueryData(draftQuery.queryKey, saved);
    } catch (error) {
      if (hasStatus(error, 409)) return rebase(edits);
      throw error;
    }
    setUnsaved(null);
    return null;
  }

  const saving = useMutation({
    mutationFn: send,
    onMutate: () => setSetback(null),
    onSuccess: setSetback,
    onError: ({ message }) => setSetback({ why: 'failed', message }),
  });
  return {
    unsaved,
    setback,
    saving: saving.isPending,
    editForm: (document) =>
      setUnsaved({ in: 'form', base: unsaved?.in === 'form' ? unsaved.base : draft, document }),
    editYaml: (text) =>
      setUnsaved({ in: 'yaml', revision: unsaved?.in === 'yaml' ? unsaved.revision : draft.revision, text }),
    save() {
      if (unsaved) saving.mutate(unsaved);
    },
    undo() {
      setUnsaved(null);
      setSetback(null);
    },
  };
}
