/** Builds a value on first use, so that importing the gazetteer indexes nothing. */
export function lazy<T extends object>(build: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= build());
}
