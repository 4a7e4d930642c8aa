import { expect, test } from '@jest/globals';
import { Settings } from '#platform';
import { returnPath } from './return-path.js';
import { weaknessOf } from './strength.js';

test.each(['/trips/1?a=b#c', '/approvals', '/'])('a sign-on returns to %s', (path) => {
  expect(returnPath(path)).toBe(path);
});

test.each(
  [
    'https://other.example',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    '/.//other.example',
    '/a/..//other.example',
    'javascript:void(0)',
    '/api/v1/auth/oidc/start',
    `/${'x'.repeat(2000)}`,
    [['/a', '/b']],
    undefined,
  ].map((each) => [each]),
)('a sign-on goes home rather than to %j', (wanted) => {
  expect(returnPath(wanted)).toBe('/');
});

test.each([
  ['short', 'at least 12'],
  ['😀😁😂🤣😃😄', 'at least 12'],
  ['aaaaaaaaaaaaaaaa', 'too easy'],
  ['Password123456', 'too easy'],
  ['１２３４５６７８９０１２', 'too easy'],
  ['li.lei@example.com', 'too easy'],
  ['li.lei12345678', 'too easy'],
])('the password %s is refused', (password, cause) => {
  expect(weaknessOf(password, 'li.lei@example.com')?.en).toContain(cause);
});

test.each(['three trains to Suzhou', '窗外的三列火车开往苏州去', 'sample-password'])(
  'the password %s will do',
  (password) => {
    expect(weaknessOf(password, 'li.lei@example.com')).toBeNull();
  },
);

const OIDC = {
  OIDC_ISSUER: 'https://login.example.com',
  OIDC_CLIENT_ID: 'a',
  TRIPDESK_URL: 'https://t.example.com',
};

test.each([
  [{ TRIPDESK_PASSWORDS: 'false' }, 'nobody could sign in'],
  [{ ...OIDC, OIDC_ISSUER: 'http://login.example.com' }, 'OIDC_ISSUER must be an https address'],
  [{ ...OIDC, OIDC_CLIENT_ID: '' }, 'OIDC_CLIENT_ID is needed'],
  [{ ...OIDC, TRIPDESK_URL: '' }, 'TRIPDESK_URL is needed'],
])('the settings %j are refused', (environment, cause) => {
  expect(() => new Settings(environment)).toThrow(cause);
});
