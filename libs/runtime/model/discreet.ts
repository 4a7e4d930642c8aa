import { mapStrings, Masker } from '../masking.js';
import type { ChatMessage, Model } from './model.js';

/** In letters, since the fact check holds back prose with digits: A to Z, then BA, BB and so on. */
function standIn(index: number): string {
  const letters = index.toString(26).replace(/./g, (place) => String.fromCharCode(65 + parseInt(place, 26)));
  return `[hidden ${letters}]`;
}

/**
 * Sends stand-ins for private numbers and keys. Where the model repeats one in an answer or a tool's input,
 * the real text is put back, so that a restated "my member number is …" still holds the number.
 */
export function discreet(model: Model): Model {
  return {
    name: model.name,
    async complete(request, listener) {
      const standIns = new Map<string, string>();
      const hide = (secret: string): string => {
        const name = standIns.get(secret) ?? standIn(standIns.size);
        standIns.set(secret, name);
        return name;
      };
      const said = request.messages.filter(({ role }) => role === 'user').map(({ text }) => text);
      const mask = new Masker(said, hide);
      const messages = request.messages.map((message): ChatMessage => {
        if (message.role === 'system') return message;
        if (message.role !== 'assistant') return { ...message, text: mask.text(message.text) };
        const calls = message.calls.map((call) => ({ ...call, input: mask.json(call.input) }));
        return { ...message, calls };
      });
      const reply = await model.complete({ ...request, messages }, listener);
      if (standIns.size === 0) return reply;

      const secrets = new Map([...standIns].map(([secret, name]) => [name, secret]));
      const restored = (value: unknown): unknown =>
        mapStrings(value, (text) => text.replace(/\[hidden [A-Z]+\]/g, (name) => secrets.get(name) ?? name));
      const calls = reply.calls.map((call) => ({ ...call, input: restored(call.input) }));
      return { ...reply, calls, answer: restored(reply.answer) };
    },
  };
}
