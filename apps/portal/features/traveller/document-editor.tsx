import { useMutation } from '@tanstack/react-query';
import { Form, Input, Radio } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { maskedDocumentSchema, type DocumentKind, type NamedPerson, type NewDocument } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Editor } from '../preferences/parts.js';
import { refreshTravellers, useTravellers } from './queries.js';
import styles from './traveller.module.css';
import { kindWords, words } from './words.js';

interface DocumentEditorProps {
  traveller: NamedPerson;
  /** Those to choose from. */
  kinds: DocumentKind[];
  onSaved?: () => void;
  onClose: () => void;
}

const FIELDS = [
  'name',
  'number',
  'phone',
  'country',
  'expiresOn',
  'bornOn',
  'surname',
  'givenNames',
] as const;

/** A refusal begins with the API's name for its field, which gives way to the form's. */
function labelled(error: Error, say: (words: Words) => string): Error {
  const field = FIELDS.find((name) => error.message.startsWith(`${name}: `));
  return field ? new Error(say(words[field]) + error.message.slice(field.length)) : error;
}

/** The one place where a number is typed. It goes straight to its route, never into a conversation or storage. */
export function DocumentEditor({ traveller, kinds, onSaved, onClose }: DocumentEditorProps): ReactNode {
  const [say, id] = [useSay(), useId()];
  const [kind, setKind] = useState(kinds[0] ?? 'national_id');
  const onFile = useTravellers()
    .data?.find((profile) => profile.id === traveller.id)
    ?.documents.find((document) => document.kind === kind);
  const saving = useMutation({
    mutationFn: ({ phone, ...typed }: NewDocument) =>
      api.post(`/travellers/${traveller.id}/documents`, maskedDocumentSchema, {
        ...typed,
        kind,
        phone: phone?.trim() ? phone : null,
      }),
    // The cache would otherwise keep the number for five minutes.
    gcTime: 0,
    onSuccess: async () => {
      await refreshTravellers();
      onSaved?.();
      onClose();
    },
  });
  const needed = [{ required: true, whitespace: true, message: say(words.needed) }];
  return (
    <Editor
      title={say(words.documentOf(traveller.name))}
      form={id}
      saving={{ isPending: saving.isPending, error: saving.error && labelled(saving.error, say) }}
      onClose={onClose}
    >
      <Form<NewDocument>
        id={id}
        name={id}
        layout="vertical"
        requiredMark={false}
        autoComplete="off"
        onFinish={saving.mutate}
      >
        <p className={styles.hint}>{say(words.privacy)}</p>
        <Form.Item extra={onFile && say(words.replaces(onFile.masked))}>
          <Radio.Group
            aria-label={say(words.kind)}
            options={kinds.map((value) => ({ value, label: say(kindWords[value]) }))}
            value={kind}
            onChange={({ target }) => setKind(target.value as DocumentKind)}
          />
        </Form.Item>
        <Form.Item name="name" label={say(words.name)} rules={needed}>
          <Input maxLength={100} />
        </Form.Item>
        <Form.Item name="number" label={say(words.number)} rules={needed}>
          <Input maxLength={60} spellCheck={false} />
        </Form.Item>
        {kind === 'passport' && (
          <div className={styles.pairs}>
            <Form.Item name="surname" label={say(words.surname)} rules={needed}>
              <Input maxLength={100} spellCheck={false} placeholder="ZHANG" />
            </Form.Item>
            <Form.Item name="givenNames" label={say(words.givenNames)} rules={needed}>
              <Input maxLength={100} spellCheck={false} placeholder="WEI" />
            </Form.Item>
            <Form.Item
              name="country"
              label={say(words.country)}
              rules={[{ required: true, pattern: /^[a-z]{2}$/i, message: say(words.countryHint) }]}
            >
              <Input maxLength={2} placeholder="CN" />
            </Form.Item>
            <Form.Item name="expiresOn" label={say(words.expiresOn)} rules={needed}>
              <Input type="date" max="9999-12-31" />
            </Form.Item>
            <Form.Item name="bornOn" label={say(words.bornOn)} rules={needed}>
              <Input type="date" max="9999-12-31" />
            </Form.Item>
            <Form.Item name="sex" label={say(words.sex)} rules={needed}>
              <Radio.Group
                aria-label={say(words.sex)}
                options={(['female', 'male'] as const).map((value) => ({ value, label: say(words[value]) }))}
              />
            </Form.Item>
          </div>
        )}
        <Form.Item name="phone" label={say(words.phone)} extra={say(words.phoneHint)}>
          <Input type="tel" maxLength={40} />
        </Form.Item>
      </Form>
    </Editor>
  );
}
