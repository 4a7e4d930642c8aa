import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { breakingChanges } from '../promises/breaking-changes.js';

const schemaOf = (type) => z.toJSONSchema(type, { io: 'input', target: 'openapi-3.0' });
const json = (type) => ({ content: { 'application/json': { schema: schemaOf(type) } } });
const query = (name, required, type = z.string()) => ({
  in: 'query',
  name,
  required,
  schema: schemaOf(type),
});
const kind = (type, fields = {}) => z.object({ type: z.literal(type), ...fields });
const kinds = (...forms) => z.discriminatedUnion('type', forms);

const text = z.string();
const [BOOK, STOP] = [kind('book', { offer: text }), kind('stop')];
const INPUT = {
  text: text.max(10),
  mode: z.enum(['air', 'rail']),
  limit: z.int().default(50),
  action: kinds(BOOK, STOP),
};
const OUTPUT = {
  id: text,
  note: text.optional(),
  next: text.nullable(),
  status: z.enum(['open', 'done']),
  legs: z.array(kinds(BOOK, STOP)),
};

function api({
  input = {},
  output = {},
  route = {},
  path = '/trips/{id}',
  events = {},
  cookie = 'session',
} = {}) {
  const object = (fields) => z.object(Object.fromEntries(Object.entries(fields).filter(([, type]) => type)));
  const post = {
    parameters: [query('after', false)],
    requestBody: json(object({ ...INPUT, ...input })),
    responses: { 200: json(object({ ...OUTPUT, ...output })) },
    'x-scopes': ['trips:read'],
    ...route,
  };
  const eventTypes = Object.entries({ replied: z.object({ text }), ...events }).filter(([, type]) => type);
  return {
    paths: { [path]: { post } },
    security: [{ bearer: [] }],
    components: { securitySchemes: { cookie: { name: cookie } } },
    'x-events': Object.fromEntries(eventTypes.map(([name, type]) => [name, schemaOf(type)])),
  };
}

test.each([
  ['POST /trips/{} was removed', { path: '/journeys/{id}' }],
  ['response 200 was removed', { route: { responses: { 201: json(z.object(OUTPUT)) } } }],
  ['200 application/json was removed', { route: { responses: { 200: {} } } }],
  ['200.id was removed', { output: { id: null } }],
  ['200.note was removed', { output: { note: null } }],
  ['200.id may now be absent', { output: { id: text.optional() } }],
  ['200.id may now be null', { output: { id: text.nullable() } }],
  ['200.id changed from string to number', { output: { id: z.number() } }],
  ['200.status lost the value done', { output: { status: z.enum(['open', 'finished']) } }],
  ['200.legs[].offer was removed', { output: { legs: z.array(kinds(STOP, kind('book'))) } }],
  ['body.text was removed', { input: { text: null } }],
  ['body.purpose is now required', { input: { purpose: text } }],
  ['body.mode lost the value air', { input: { mode: z.enum(['rail']) } }],
  ['body.text has a stricter maxLength', { input: { text: text.max(9) } }],
  ['body.text has a stricter minLength', { input: { text: text.min(1).max(10) } }],
  ['body.text has a stricter enum', { input: { text: z.enum(['hello']) } }],
  ['body.limit changed its default', { input: { limit: z.int().default(20) } }],
  ['body.action.type lost the value book', { input: { action: kinds(kind('buy', { offer: text }), STOP) } }],
  ['body is now required', { route: { requestBody: { ...json(z.object(INPUT)), required: true } } }],
  ['query after was removed', { route: { parameters: [] } }],
  ['query after is now required', { route: { parameters: [query('after', true)] } }],
  [
    'query after changed from string to boolean',
    { route: { parameters: [query('after', false, z.boolean())] } },
  ],
  ['query from is now required', { route: { parameters: [query('after', false), query('from', true)] } }],
  ['security changed', { route: { security: [] } }],
  ['permission changed', { route: { 'x-permission': 'manage Trip' } }],
  ['closed to the scope trips:read', { route: { 'x-scopes': [] } }],
  ['sign-in by cookie changed', { cookie: 'other' }],
  ['event replied was removed', { events: { replied: null } }],
  ['event replied.text was removed', { events: { replied: z.object({ words: text }) } }],
])('it is a break that %s', (words, change) => {
  expect(breakingChanges(api(), api(change))).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['a path parameter is renamed', { path: '/trips/{tripId}' }],
  ['an answer gains a field and a value', { output: { at: text, status: z.enum(['new', 'open', 'done']) } }],
  ['an answer is always there', { output: { note: text, next: text } }],
  ['an answer gains a kind', { output: { legs: z.array(kinds(kind('wait'), STOP, BOOK)) } }],
  [
    'an input accepts more',
    { input: { text: text.max(20).nullish(), mode: z.enum(['bus', 'air', 'rail']) } },
  ],
  ['an input gains a kind', { input: { action: kinds(kind('wait', { until: text }), BOOK, STOP) } }],
  ['an optional input is added', { input: { purpose: text.optional() } }],
  ['an optional query is added', { route: { parameters: [query('from', false), query('after', false)] } }],
  [
    'a scope and an event are added',
    { route: { 'x-scopes': ['a', 'trips:read'] }, events: { paid: z.object({}) } },
  ],
])('it is no break that %s', (_, change) => {
  expect(breakingChanges(api(), api(change))).toEqual([]);
});
