import { Client } from '../client.js';

/** A program that holds a new key of this person's. */
export async function keyOf(person: Client, scopes: string[], details = {}) {
  const { status, body } = await person.post('/api-keys', { name: 'Assistant', scopes, ...details });
  if (status !== 201) throw new Error(`The key was refused: ${body.detail}`);
  return Object.assign(new Client(person.url, body.token), { id: body.id });
}
