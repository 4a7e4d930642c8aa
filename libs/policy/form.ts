import { z } from 'zod';
import type { PolicyField } from '#contracts';
import { className, travelClassSchema, type Words } from '#travel';
import { FIELD_LABELS, OPTION_LABELS } from './labels.js';
import { policySchema } from './policy.js';
import { anyRuleSchema, KINDS } from './rules/index.js';
import { gradedAmountSchema, textSchema } from './terms.js';

type Schema = z.core.$ZodType;
type Labels = Record<string, Words>;
type Control = Pick<PolicyField, 'control' | 'options' | 'fields'>;

/** Publishing sets the first two, and a rule's kind is chosen when it is added. */
const NOT_EDITED = new Set(['version', 'effective', 'kind']);

function optionLabel(key: string, value: string): Words {
  const travelClass = travelClassSchema.safeParse(value).data;
  if (travelClass) return className(key === 'cabin' ? 'flight' : 'train', travelClass);
  return OPTION_LABELS[value] ?? { zh: value, en: value };
}

function groupOf({ shape }: z.ZodObject, parent: string, labels: Labels): Control {
  const fields = Object.entries<Schema>(shape)
    .filter(([key]) => !NOT_EDITED.has(key))
    .map(([key, schema]) => {
      const label = labels[`${parent}.${key}`] ?? labels[key] ?? { zh: key, en: key };
      return fieldOf(schema, key, label, labels);
    });
  return { control: 'group', fields };
}

function kindsOfRule(): Control {
  const fields = KINDS.map(({ schema, name, labels }) => ({
    key: schema.shape.kind.value,
    label: name,
    ...groupOf(schema, 'rules', { ...FIELD_LABELS, ...labels }),
  }));
  return { control: 'kinds', fields };
}

function controlOf(schema: Schema, key: string, label: Words, labels: Labels): Control {
  if (schema === textSchema) return { control: 'words' };
  if (schema === gradedAmountSchema) return { control: 'amounts' };
  if (schema === anyRuleSchema) return kindsOfRule();
  if (schema instanceof z.ZodObject) return groupOf(schema, key, labels);
  if (schema instanceof z.ZodNumber) return { control: 'number' };
  if (schema instanceof z.ZodBoolean) return { control: 'switch' };
  if (schema instanceof z.ZodISODate) return { control: 'date' };
  if (schema instanceof z.ZodEnum) {
    const options = schema.options.map(String).map((value) => ({ value, label: optionLabel(key, value) }));
    return { control: 'choice', options };
  }
  if (schema instanceof z.ZodRecord) {
    return { control: 'map', fields: [fieldOf(schema.valueType, key, label, labels)] };
  }
  if (schema instanceof z.ZodArray) {
    const item = fieldOf(schema.element, key, label, labels);
    if (item.control !== 'text') return { control: 'list', fields: [item] };
    return { control: key === 'grades' ? 'grades' : 'names' };
  }
  return { control: key === 'tier' ? 'tier' : key === 'defaultGrade' ? 'grade' : 'text' };
}

function fieldOf(schema: Schema, key: string, label: Words, labels: Labels): PolicyField {
  const inner = (wrapper: { unwrap(): Schema }): PolicyField => fieldOf(wrapper.unwrap(), key, label, labels);
  if (schema instanceof z.ZodOptional) return { ...inner(schema), empty: 'absent' };
  if (schema instanceof z.ZodNullable) return { ...inner(schema), empty: 'null' };
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return { ...inner(schema), initial: schema.parse(undefined) };
  }
  return { key, label, ...controlOf(schema, key, label, labels) };
}

/** The admin's form, read off the schemas: a new field or kind of rule needs no change to the portal. */
export function policyForm(): PolicyField[] {
  return groupOf(policySchema, 'policy', FIELD_LABELS).fields ?? [];
}
