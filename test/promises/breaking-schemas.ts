/** A program sends `input`, which may only accept more. It reads `output`, which must keep every field and its type. */
export type Side = 'input' | 'output';

const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER_LIMITS = ['minimum', 'minLength', 'minItems', 'minProperties'];
const RESTRICTIONS = [
  'pattern',
  'format',
  'multipleOf',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'uniqueItems',
];

const isSchema = (value) => typeof value === 'object' && value !== null;
const requiredOf = (schema): string[] => schema.required ?? [];

/** A union as the list of its plain forms, with null as one of them. */
function formsOf({ nullable, anyOf, oneOf, allOf, ...own }) {
  const parts = anyOf ?? oneOf;
  let forms = parts ? parts.flatMap(formsOf) : [own];
  for (const part of allOf ?? [])
    forms = forms.flatMap((form) => formsOf(part).map((other) => both(form, other)));
  forms = forms.map((form) => (form.enum?.every((value) => value === null) ? { type: 'null' } : form));
  return nullable ? [...forms, { type: 'null' }] : forms;
}

function both(one, other) {
  const properties = { ...one.properties, ...other.properties };
  return { ...one, ...other, properties, required: [...requiredOf(one), ...requiredOf(other)] };
}

function typeBreaks(was, is, side: Side): string[] {
  const [narrow, wide] = side === 'input' ? [was.type, is.type] : [is.type, was.type];
  const fits = narrow === wide || wide === undefined || (narrow === 'integer' && wide === 'number');
  if (was.$ref !== is.$ref) return [`changed from ${was.$ref ?? was.type} to ${is.$ref ?? is.type}`];
  return fits ? [] : [`changed from ${was.type ?? 'anything'} to ${is.type ?? 'anything'}`];
}

function valueBreaks(was, is, side: Side): string[] {
  const lost = (was.enum ?? []).filter((value) => is.enum && !is.enum.includes(value));
  const breaks = lost.map((value) => `lost the value ${value}`);
  if (side === 'output')
    return was.format && was.format !== is.format ? [...breaks, 'changed its format'] : breaks;
  const tightened = [
    ...UPPER_LIMITS.filter((limit) => is[limit] < (was[limit] ?? Infinity)),
    ...LOWER_LIMITS.filter((limit) => is[limit] > (was[limit] ?? -Infinity)),
    ...RESTRICTIONS.filter((rule) => is[rule] && is[rule] !== was[rule]),
    ...(is.enum && !was.enum ? ['enum'] : []),
    ...(is.additionalProperties === false && was.additionalProperties !== false ? ['set of fields'] : []),
  ];
  if ('default' in was && !isSchema(was.default) && was.default !== is.default)
    breaks.push('changed its default');
  return [...breaks, ...tightened.map((rule) => `has a stricter ${rule}`)];
}

function fieldBreaks(was, is, side: Side, at: string): string[] {
  const [fewer, more] = side === 'input' ? [was, is] : [is, was];
  const presence = requiredOf(more)
    .filter((name) => !requiredOf(fewer).includes(name) && is.properties?.[name])
    .map((name) => `${at}.${name} ${side === 'input' ? 'is now required' : 'may now be absent'}`);
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
    is.properties?.[name]
      ? schemaBreaks(field, is.properties[name], side, `${at}.${name}`)
      : `${at}.${name} was removed`,
  );
  const members = ['items', 'additionalProperties']
    .filter((key) => isSchema(was[key]) || isSchema(is[key]))
    .filter((key) => was[key] !== false && is[key] !== false)
    .flatMap((key) => schemaBreaks(was[key] ?? {}, is[key] ?? {}, side, `${at}[]`));
  // The parts of a recursive schema, which its `$ref`s name.
  const parts = Object.entries(was.definitions ?? {}).flatMap(([name, part]) =>
    schemaBreaks(part, is.definitions?.[name] ?? {}, side, `${at}#${name}`),
  );
  return [...presence, ...fields, ...members, ...parts];
}

function formBreaks(was, is, side: Side, at: string): string[] {
  const changed = typeBreaks(was, is, side);
  if (changed.length > 0) return changed.map((words) => `${at} ${words}`);
  return [...valueBreaks(was, is, side).map((words) => `${at} ${words}`), ...fieldBreaks(was, is, side, at)];
}

/**
 * What a program written against `was` could no longer send or read. Programs skip what they do not know, so an
 * output may gain fields, enum values and kinds of object, but no other type, such as null.
 */
export function schemaBreaks(was, is, side: Side, at: string): string[] {
  const [before, after] = [formsOf(was), formsOf(is)];
  const lost = before
    .filter((form) => side === 'input' || form.type !== 'null')
    .flatMap((form) => {
      const alike = after.filter((other) => typeBreaks(form, other, side).length === 0);
      if (alike.length === 0 && before.length > 1) return `${at} can no longer be ${form.type}`;
      const closest = (alike.length > 0 ? alike : after).map((other) => formBreaks(form, other, side, at));
      return closest.sort((a, b) => a.length - b.length)[0];
    });
  if (side === 'input' || lost.length > 0) return lost;
  return after
    .filter((form) => before.every((old) => typeBreaks(old, form, side).length > 0))
    .map((form) => `${at} may now be ${form.type ?? 'anything'}`);
}
