import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'tripdesk', client_secret: 'a sample secret' };
const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label><button>Continue</button>
  <button name="cancel" value="yes">Cancel</button></form>`;

/** A real OpenID provider on loopback. `accounts` holds each subject's claims, and a test may change them. */
export async function startProvider(tripdeskUrl: string, accounts: Record<string, object>) {
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: [`${tripdeskUrl}/api/v1/auth/oidc/callback`] }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: ['a sample key'] },
    claims: { email: ['email', 'email_verified'] },
    pkce: { required: () => true },
    // Its own pages fetch a font from the web.
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
  });

  async function resultOf(answer: URLSearchParams) {
    if (answer.has('cancel')) return { error: 'access_denied' };
    const accountId = answer.get('account');
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope('openid email');
    return { login: { accountId }, consent: { grantId: await grant.save() } };
  }

  const serve = provider.callback();
  http.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (!pathname.startsWith('/interaction/')) await serve(request, response);
    else if (searchParams.size === 0) response.setHeader('content-type', 'text/html').end(FORM);
    else await provider.interactionFinished(request, response, await resultOf(searchParams));
  });

  return {
    issuer,
    environment: {
      TRIPDESK_URL: tripdeskUrl,
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    async close() {
      http.close();
      http.closeAllConnections();
    },
  };
}

/** Follows a sign-on as a browser would, and gives what it would then send to the callback. */
export async function visitProvider(serverUrl: string, answer: string, next = '/') {
  const jar = new Map();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  let url = new URL(`${serverUrl}/api/v1/auth/oidc/start?next=${encodeURIComponent(next)}`);
  while (!url.pathname.endsWith('/oidc/callback')) {
    if (url.pathname.startsWith('/interaction/')) url.search = answer;
    const { status, headers } = await fetch(url, { redirect: 'manual', headers: { cookie: cookie() } });
    if (!headers.has('location')) throw new Error(`${url.href} answered ${status}`);
    for (const set of headers.getSetCookie()) jar.set(...set.split(';')[0].split('='));
    url = new URL(headers.get('location'), url);
  }
  return { search: url.search, cookie: cookie() };
}

/** Where the callback sends the browser, and the sign-in's token if there is one. */
export async function comeBack(serverUrl: string, { search, cookie }) {
  const callback = `${serverUrl}/api/v1/auth/oidc/callback${search}`;
  const { headers } = await fetch(callback, { redirect: 'manual', headers: { cookie } });
  const token = /tripdesk_session=([^;]+)/.exec(headers.get('set-cookie'))?.[1];
  return { to: headers.get('location'), token };
}
