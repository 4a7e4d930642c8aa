import { Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { policyDraftSchema, type PolicyDraft, type PolicyExample } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure } from './parts.js';
import { useDraftWrite } from './requests.js';
import { words } from './words.js';

type Source = PolicyExample | number | 'discard';

/** Replaces the draft, and asks first when that would lose changes. Render `dialogue`. */
export function useStart({ revision, saved }: PolicyDraft): {
  start: (from: Source) => void;
  dialogue: ReactNode;
} {
  const say = useSay();
  const navigate = useNavigate();
  const [asked, setAsked] = useState<Source | null>(null);
  const write = useDraftWrite(
    (from: Source) =>
      from === 'discard'
        ? api.post('/policy/draft/discard', policyDraftSchema, { revision })
        : api.post('/policy/draft/start', policyDraftSchema, { revision, from }),
    () => navigate('/policy/edit'),
  );
  const dialogue = (
    <>
      <Failure of={write.error} />
      <Modal
        open={asked !== null}
        title={say(words.replaceDraft)}
        okText={say(asked === 'discard' ? words.discard : words.replace)}
        onCancel={() => setAsked(null)}
        onOk={() => {
          if (asked) write.mutate(asked);
          setAsked(null);
        }}
      >
        {say(words.replaceDraftHint)}
      </Modal>
    </>
  );
  return { start: saved ? setAsked : write.mutate, dialogue };
}
