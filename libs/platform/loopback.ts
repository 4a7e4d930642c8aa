/** `hostname` is as a `URL` gives it, with an IPv6 address in brackets. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
