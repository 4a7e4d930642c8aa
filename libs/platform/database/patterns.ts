/** A LIKE pattern for any text that holds `part`, whose own `%` and `_` stand for themselves. */
export function containing(part: string): string {
  return `%${part.replace(/[\\%_]/g, '\\$&')}%`;
}
