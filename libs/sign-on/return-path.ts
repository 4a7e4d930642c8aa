const BASE = 'http://portal.invalid';
/** With the rest of an attempt, it must fit in a cookie. */
const MAX_CHARACTERS = 1000;

/** A page of our own portal, or else its home page: never another site, and never a route of the API. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/') || !URL.canParse(wanted, BASE)) return '/';
  const { origin, pathname, search, hash } = new URL(wanted, BASE);
  const path = pathname + search + hash;
  // `/.//example.com` is ours as written, and another site's once its dots are resolved.
  const ours = origin === BASE && !/^\/(\/|api\/)/i.test(pathname);
  return ours && path.length <= MAX_CHARACTERS ? path : '/';
}
