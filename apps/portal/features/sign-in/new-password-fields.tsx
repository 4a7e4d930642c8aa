import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { MIN_PASSWORD_CHARACTERS } from '#contracts';
import { useSay } from '../../shared/language.js';
import { words } from './words.js';

/** Gives its form the field `password`. */
export function NewPasswordFields({ size }: { size?: 'large' }): ReactNode {
  const say = useSay();
  const form = Form.useFormInstance();
  const rule = say(words.passwordRule(MIN_PASSWORD_CHARACTERS));
  const matches = (_: unknown, again: unknown): Promise<void> =>
    again === form.getFieldValue('password')
      ? Promise.resolve()
      : Promise.reject(new Error(say(words.mismatch)));
  return (
    <>
      <Form.Item
        name="password"
        label={say(words.newPassword)}
        validateTrigger="onSubmit"
        rules={[{ required: true, min: MIN_PASSWORD_CHARACTERS, message: rule }]}
      >
        <Input size={size} type="password" autoComplete="new-password" maxLength={200} placeholder={rule} />
      </Form.Item>
      <Form.Item
        name="again"
        label={say(words.again)}
        validateTrigger="onSubmit"
        rules={[{ validator: matches }]}
      >
        <Input size={size} type="password" autoComplete="new-password" maxLength={200} />
      </Form.Item>
    </>
  );
}
