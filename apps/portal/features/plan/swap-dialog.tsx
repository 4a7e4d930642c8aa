import { useQuery } from '@tanstack/react-query';
import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { alternativesSchema, type AlternativesQuery } from '#contracts';
import type { Alternative } from '#travel';
import { api } from '../../shared/api.js';
import { useConversation } from '../../shared/conversation.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { conversationPath } from '../chat/conversations.js';
import { changeWords } from './change-words.js';
import { OfferList } from './offer-list.js';
import styles from './offer-list.module.css';

interface SwapDialogProps {
  name: string;
  of: AlternativesQuery;
  onChoose: (row: Alternative) => void;
  onClose: () => void;
}

export function SwapDialog({ name, of, onChoose, onClose }: SwapDialogProps): ReactNode {
  const say = useSay();
  const search = new URLSearchParams({ ...of, proposal: String(of.proposal), index: String(of.index) });
  const path = `${conversationPath(useConversation().id)}/alternatives?${search.toString()}`;
  const query = useQuery({ queryKey: [path], queryFn: () => api.get(path, alternativesSchema) });
  return (
    <Modal
      open
      width={680}
      style={{ top: 32 }}
      title={say(changeWords.insteadOf(name))}
      footer={null}
      onCancel={onClose}
    >
      <small className={styles.hint}>{say(changeWords.differenceHint)}</small>
      <QueryState query={query}>{(found) => <OfferList {...found} onChoose={onChoose} />}</QueryState>
    </Modal>
  );
}
