import { z } from 'zod';
import type { Words } from '#travel';
import { reply, tool } from '../errand.js';

const USE_THE_FORM: Words = {
  zh: '消息里的证件号码已隐去，没有保存。请在“偏好”页的“出行证件”中填写，那里会加密保存。',
  en: 'The document number in your message was hidden, and not kept. Enter it under Travel documents on the Preferences page, where it is stored encrypted.',
};

export const pointToForm = tool({
  name: 'point_to_form',
  description: 'Says where an ID or passport number belongs.',
  input: z.object({}),
  output: z.null(),
  run(_, use) {
    reply(use, USE_THE_FORM);
    return null;
  },
});
