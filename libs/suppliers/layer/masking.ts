const MASK = '***';
/** A shorter value would match by chance, and spoil the text around it. */
const SHORTEST_SECRET = 6;

const PLAIN_HEADER =
  /^(accept|accept-language|content-type|date|retry-after|(x-)?ratelimit-\w+|x-request-id|mcp-protocol-version|duffel-version)$/;
const SECRET_PARAMETER = /key|token|secret|password|auth|^sig|passenger/i;

const PRIVATE_NAMES = [
  '(?:api|client|access|secret)_?key|(?:access_?|refresh_?)?token|(?:client_?)?secret|password|authorization',
  '(?:id|id_?card|cert|pspt|passport|document|card|account|known_traveler)_?(?:number|num|no)',
  'pspt_?id|id_?card|unique_identifier|tourist_\\d_(?:cert_no|mobile)',
  '(?:contact_?)?(?:tel|mobile|phone|phone_?number|email)|birthday|born_on',
  '(?:given|family|first|last|sur|contact)_?name',
].join('|');
/** A JSON member at any depth of encoding: each level puts more backslashes before its quotes. */
const PRIVATE_FIELD = new RegExp(
  String.raw`("(?:${PRIVATE_NAMES})(\\{0,7})"\s{0,9}:\s{0,9})(?:\2"(.{0,2000}?)(?<!\\)\2"|(\d+))`,
  'gi',
);
const NATIONAL_ID = /(?<![\d.])[1-9]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dX](?!\d)/gi;

/** Matches the secret as it is, and with its punctuation escaped for a URL or for JSON. */
function spellings(secret: string): RegExp {
  const characters = secret.split('').map((character) => {
    if (/[a-z\d]/i.test(character)) return character;
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return String.raw`(?:\\{0,7}\u${code}|%${code.slice(2)}|\\{1,4}u${code})`;
  });
  return new RegExp(characters.join(''), 'gi');
}

export function withoutSecrets(text: string, secrets: (string | null)[]): string {
  return secrets.reduce<string>(
    (rest, secret) =>
      secret && secret.length >= SHORTEST_SECRET ? rest.replace(spellings(secret), MASK) : rest,
    text,
  );
}

/** The document and phone numbers in a request, which an answer may repeat in its prose. */
export function privateValues(body: string): string[] {
  const values = [...body.matchAll(PRIVATE_FIELD)].map(([, , , text, digits]) => text ?? digits ?? '');
  return [...new Set(values)];
}

/** JSON stays JSON, so that a masked answer can be replayed. */
export function maskBody(body: string, secrets: (string | null)[]): string {
  const masked = body.replace(PRIVATE_FIELD, (whole, name: string, escapes: string, text?: string) =>
    text === '' ? whole : `${name}${escapes}"${MASK}${escapes}"`,
  );
  return withoutSecrets(masked, secrets).replace(NATIONAL_ID, MASK);
}

export function maskUrl(address: string, key: string | null): string {
  const url = new URL(address);
  for (const name of new Set(url.searchParams.keys())) {
    if (SECRET_PARAMETER.test(name.replace(/keywords?/i, ''))) url.searchParams.set(name, MASK);
  }
  return maskBody(url.href, [key]);
}

/** Only headers that are known to be harmless keep their values. */
export function maskHeaders(headers: Headers, key: string | null): Record<string, string> {
  return Object.fromEntries(
    [...headers].map(([name, value]) => [
      name,
      PLAIN_HEADER.test(name) ? withoutSecrets(value, [key]) : MASK,
    ]),
  );
}
