import { randomUUID } from 'node:crypto';
import { cityById } from '#gazetteer';
import { hashPassword, People, Sessions } from '#people';
import { Client, PASSWORD } from './client.js';

const passwordHash = hashPassword(PASSWORD);

export const REQUEST = {
  origin: '北京',
  destination: 'Shanghai',
  startDate: '2027-03-09',
  endDate: '2027-03-11',
  purpose: '拜访客户',
};

export const yuan = (amount: number) => ({ amount: amount.toFixed(2), currency: 'CNY' });

/** A new person, signed in, so that tests that share a server share no requests. */
export async function hire(server, name: string, details = {}) {
  const login = `${name}-${randomUUID()}`;
  const { id } = await server.app.get(People).add({
    email: `${login}@example.com`,
    name,
    passwordHash: await passwordHash,
    roles: ['employee'],
    grade: 'staff',
    baseCity: cityById('cn-beijing'),
    managerId: null,
    department: null,
    costCentre: null,
    sample: false,
    ...details,
  });
  const token = await server.app.get(Sessions).begin(id);
  return Object.assign(new Client(server.url, token), { id, email: `${login}@example.com` });
}

export async function planned(client, conversationId: string, text: string) {
  const events = await client.say(conversationId, text);
  return events.find(({ type }) => type === 'plan.presented').data;
}
