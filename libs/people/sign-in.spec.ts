import { expect, test } from '@jest/globals';
import { Limiters, Settings } from '#platform';
import { SignIn } from './sign-in.js';

const OFFICE = '192.0.2.200';

function signingIn() {
  const people = {
    identify: async (id, password) => (password === 'right' ? { id } : null),
    onProof: (_proof, work) => work(),
  };
  const sessions = { begin: async () => 'signed in' };
  const signIn = new SignIn(people, sessions, new Settings({}), new Limiters(null, 'test'));
  return (email, password, address) =>
    signIn.withPassword(email, password, address).catch(({ code }) => code);
}

test('guesses at one account are capped across addresses, and its owner still gets in where they have before', async () => {
  const attempt = signingIn();
  await attempt('li@example.com', 'right', OFFICE);
  for (let host = 1; host <= 30; host++)
    expect(await attempt('LI@example.com', 'wrong', `192.0.2.${host}`)).toBe('wrong_credentials');

  expect(await attempt('li@example.com', 'right', '192.0.2.31')).toBe('too_many_attempts');
  expect(await attempt('zhang@example.com', 'right', '192.0.2.31')).toBe('signed in');
  expect(await attempt('li@example.com', 'right', OFFICE)).toBe('signed in');
  expect(await attempt('li@example.com', 'wrong', '192.0.2.32')).toBe('too_many_attempts');
});

test('an address that the account has signed in from keeps its own cap', async () => {
  const attempt = signingIn();
  await attempt('li@example.com', 'right', OFFICE);
  for (let guess = 1; guess <= 10; guess++) await attempt('li@example.com', 'wrong', OFFICE);
  expect(await attempt('li@example.com', 'right', OFFICE)).toBe('too_many_attempts');
});
