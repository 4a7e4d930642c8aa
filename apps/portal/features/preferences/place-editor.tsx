import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { savedPlaceSchema, type NewPlace, type SavedPlace } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Editor } from './parts.js';
import { saveRecord, useChange } from './records.js';
import { words } from './words.js';

const FORM = 'place';

export function PlaceEditor({
  edited,
  onClose,
}: {
  edited: SavedPlace | null;
  onClose: () => void;
}): ReactNode {
  const say = useSay();
  const saving = useChange((place: NewPlace) => saveRecord('/places', edited?.id, savedPlaceSchema, place));
  return (
    <Editor
      title={say(edited ? words.editPlace : words.addPlace)}
      form={FORM}
      saving={saving}
      onClose={onClose}
    >
      <Form<NewPlace>
        name={FORM}
        layout="vertical"
        requiredMark={false}
        initialValues={
          edited ? { name: edited.name, city: say(edited.city.name), address: edited.address } : {}
        }
        onFinish={(place) => {
          // The id, since the name alone may be another city's too.
          const city = edited && place.city === say(edited.city.name) ? edited.city.id : place.city;
          saving.mutate({ ...place, city }, { onSuccess: onClose });
        }}
      >
        <Form.Item
          name="name"
          label={say(words.name)}
          rules={[{ required: true, whitespace: true, min: 2, message: say(words.nameTooShort) }]}
        >
          <Input autoFocus maxLength={60} autoComplete="off" />
        </Form.Item>
        <Form.Item
          name="address"
          label={say(words.address)}
          extra={say(words.addressHint)}
          rules={[{ required: true, whitespace: true, message: say(words.missing) }]}
        >
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item name="city" label={say(words.city)} extra={say(words.cityHint)}>
          <Input maxLength={100} autoComplete="off" />
        </Form.Item>
      </Form>
    </Editor>
  );
}
