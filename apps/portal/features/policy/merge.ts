import { isObject, objectOf, type Json } from './document.js';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Null unless it is a list whose items each have an id of their own. */
function byId(list: unknown): Map<string, unknown> | null {
  if (!Array.isArray(list)) return null;
  const ids = list.map((item) => objectOf(item).id).filter((id) => typeof id === 'string');
  return new Set(ids).size === list.length ? new Map(ids.map((id, at) => [id, list[at]])) : null;
}

function partsOf(value: unknown): Map<string, unknown> | null {
  return isObject(value) ? new Map(Object.entries(value)) : byId(value);
}

/** Puts my edits of `base` on top of theirs. Where both changed one thing, mine stays and `clashes` names it. */
export function mergeDrafts(base: Json, mine: Json, theirs: Json): { document: Json; clashes: string[] } {
  const clashes: string[] = [];
  function merge(was: unknown, my: unknown, their: unknown, path: string[]): unknown {
    if (same(my, was)) return their;
    if (same(their, was) || same(their, my)) return my;
    const [old, own, other] = [was, my, their].map(partsOf);
    if (!old || !own || !other) {
      clashes.push(path.join(' › '));
      return my;
    }
    const parts = [...new Set([...own.keys(), ...other.keys()])]
      .map((key) => [key, merge(old.get(key), own.get(key), other.get(key), [...path, key])] as const)
      .filter(([, part]) => part !== undefined);
    return Array.isArray(my) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }
  return { document: objectOf(merge(base, mine, theirs, [])), clashes };
}
