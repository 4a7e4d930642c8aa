import { AutoComplete, Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { savedPreferenceSchema, type KeptPreference, type SavedPreference } from '#contracts';
import {
  AIRLINE_NAMES,
  DAY_PART_HOURS,
  HOTEL_BRANDS,
  inBoth,
  membershipOf,
  preferenceSchema,
  type Language,
  type Preference,
  type Words,
} from '#travel';
import { useLanguage, useSay } from '../../shared/language.js';
import { leaningWords } from '../plan/words.js';
import { Editor } from './parts.js';
import { saveRecord, useChange } from './records.js';
import { topicWords, words } from './words.js';

type Topic = Preference['topic'];
/** For loyalty, `value` is the programme. */
type Fields = Preference & { number?: string };

const FORM = 'preference';

const coded = (...values: string[]): [string, Words | undefined][] =>
  values.map((value) => [value, leaningWords[value]]);

const CHOICES: Partial<Record<Topic, [string, Words | undefined][]>> = {
  mode: coded('train', 'flight'),
  time: Object.entries(DAY_PART_HOURS).map(([part, { name, from, until }]) => [
    part,
    inBoth((language) => `${name[language]} ${from}–${until}`),
  ]),
  breakfast: coded('included'),
  seat: coded('window', 'aisle'),
};

const AIRLINES = [...AIRLINE_NAMES.values()];
const BRANDS = HOTEL_BRANDS.map(([zh, en]) => ({ zh, en }));
/** Offered while typing. Any other name may be given. */
const NAMES: Partial<Record<Topic, Words[]>> = {
  carrier: AIRLINES,
  hotel_brand: BRANDS,
  loyalty: [...AIRLINES, ...BRANDS],
};

function fieldsOf({ topic, value, stance }: Preference, language: Language): Fields {
  const named = topic === 'loyalty' ? membershipOf(value).programme : value;
  return { topic, stance, value: AIRLINE_NAMES.get(named)?.[language] ?? named };
}

function preferenceOf({ topic, value, stance, number = '' }: Fields): Preference {
  return topic === 'loyalty'
    ? { topic, value: `${value}:${number}`, stance: 'prefer' }
    : { topic, value, stance };
}

interface PreferenceEditorProps {
  edited: KeptPreference | null;
  onClose: (saved?: SavedPreference) => void;
}

export function PreferenceEditor({ edited, onClose }: PreferenceEditorProps): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  const [form] = Form.useForm<Fields>();
  const initial = fieldsOf(edited ?? { topic: 'mode', value: 'train', stance: 'prefer' }, language);
  const topic = (Form.useWatch('topic', form) as Topic | undefined) ?? initial.topic;
  const saving = useChange((fields: Fields) =>
    saveRecord('/preferences', edited?.id, savedPreferenceSchema, preferenceOf(fields)),
  );
  const needed = [{ required: true, whitespace: true, message: say(words.missing) }];
  const choices = CHOICES[topic]?.map(([value, name]) => ({ value, label: name ? say(name) : value }));
  return (
    <Editor
      title={say(edited ? words.editPreference : words.addPreference)}
      form={FORM}
      saving={saving}
      onClose={() => onClose()}
    >
      <Form
        form={form}
        name={FORM}
        layout="vertical"
        requiredMark={false}
        initialValues={initial}
        onFinish={(fields) => saving.mutate(fields, { onSuccess: onClose })}
      >
        <Form.Item name="topic" label={say(words.topic)}>
          <Select
            autoFocus
            virtual={false}
            options={preferenceSchema.shape.topic.options.map((value) => ({
              value,
              label: say(topicWords[value]),
            }))}
            onChange={(chosen: Topic) => form.setFieldValue('value', CHOICES[chosen]?.[0]?.[0] ?? '')}
          />
        </Form.Item>
        {topic !== 'loyalty' && (
          <Form.Item name="stance" label={say(words.stance)}>
            <Radio.Group
              options={preferenceSchema.shape.stance.options.map((value) => ({
                value,
                label: say(words[value]),
              }))}
            />
          </Form.Item>
        )}
        <Form.Item
          name="value"
          label={say(topic === 'loyalty' ? words.programme : choices ? words.choice : words.name)}
          rules={needed}
        >
          {choices ? (
            <Select virtual={false} options={choices} />
          ) : (
            <AutoComplete
              maxLength={60}
              showSearch={{ filterOption: true }}
              options={NAMES[topic]?.map((name) => ({ value: say(name) }))}
            />
          )}
        </Form.Item>
        {topic === 'loyalty' && (
          <Form.Item name="number" label={say(words.number)} extra={say(words.numberHint)} rules={needed}>
            <Input maxLength={30} autoComplete="off" />
          </Form.Item>
        )}
      </Form>
    </Editor>
  );
}
