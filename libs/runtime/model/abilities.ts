import { z } from 'zod';
import type { Listener, Model, ModelRequest } from './model.js';

const LOOK_UP = {
  name: 'look_up_city',
  description: 'Gives the code of a city.',
  schema: z.object({ city: z.string() }),
};
const CITY = { name: 'city', description: 'Gives the answer.', schema: LOOK_UP.schema };
const PLAIN = { agent: 'doctor', tier: 'strong', answer: null, thinkingBudget: 0 } as const;

/** There and back, since providers differ most in what they want returned with a tool's result. */
async function callsTools(model: Model, listener: Listener): Promise<boolean> {
  const messages: ModelRequest['messages'] = [
    { role: 'system', text: 'Use the tool to answer.' },
    { role: 'user', text: 'What is the code of Shanghai?' },
  ];
  const request = { ...PLAIN, tools: [LOOK_UP] };
  const { text, reasoning, calls } = await model.complete({ ...request, messages }, listener);
  const call = calls.find(
    ({ tool, input }) => tool === LOOK_UP.name && LOOK_UP.schema.safeParse(input).success,
  );
  if (!call) return false;
  messages.push(
    { role: 'assistant', text, reasoning, calls: [{ id: 'c1', ...call }] },
    { role: 'tool', callId: 'c1', text: '"SHA"' },
  );
  await model.complete({ ...request, messages }, listener);
  return true;
}

async function answersInShape(model: Model, listener: Listener): Promise<boolean> {
  const messages: ModelRequest['messages'] = [
    { role: 'system', text: 'Name the city in the message.' },
    { role: 'user', text: 'I fly to Shanghai tomorrow.' },
  ];
  const { answer } = await model.complete({ ...PLAIN, tools: [], answer: CITY, messages }, listener);
  return CITY.schema.safeParse(answer).success;
}

/** Three short calls. Null when it can do all that the agents need; throws a `ModelError` when it fails. */
export async function missingAbility(
  model: Model,
  signal = new AbortController().signal,
): Promise<'tools' | 'shape' | null> {
  if (!(await callsTools(model, { signal }))) return 'tools';
  return (await answersInShape(model, { signal })) ? null : 'shape';
}
