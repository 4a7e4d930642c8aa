import { Checkbox, Form, Input, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { ServiceView } from '#contracts';
import { useSay } from '../../shared/language.js';
import { words } from './words.js';

const fieldSchema = z.object({
  type: z.string().catch('string'),
  enum: z.array(z.string()).optional(),
  default: z.unknown().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  zh: z.string().optional(),
  en: z.string().optional(),
});
const formSchema = z.object({
  properties: z.record(z.string(), fieldSchema).default({}),
  required: z.array(z.string()).default([]),
});

export type Options = Record<string, unknown>;
type Field = z.infer<typeof fieldSchema> & { name: string; required: boolean };

function fieldsOf({ options }: ServiceView): Field[] {
  const { properties, required } = formSchema.parse(options);
  return Object.entries(properties).map(([name, field]) => ({
    ...field,
    name,
    required: required.includes(name),
  }));
}

/** What the form starts with. A list is typed one item a line. */
export function typedOptions(service: ServiceView, stored: Options): Options {
  return Object.fromEntries(
    fieldsOf(service).map(({ name, default: fallback }) => {
      const value = stored[name] ?? fallback;
      return [name, Array.isArray(value) ? value.join('\n') : value];
    }),
  );
}

/** A blank is left out, and so takes the service's default. */
export function storedOptions(service: ServiceView, typed: Options = {}): Options {
  return Object.fromEntries(
    fieldsOf(service).flatMap(({ name, type }): [string, unknown][] => {
      const value = typed[name];
      if (typeof value !== 'string') return value === null || value === undefined ? [] : [[name, value]];
      if (type === 'array') return [[name, value.split(/[\s,，、;；]+/).filter(Boolean)]];
      return value.trim() ? [[name, value.trim()]] : [];
    }),
  );
}

function controlFor({ type, enum: choices, minimum, maximum, required }: Field): ReactNode {
  if (choices) return <Select allowClear={!required} options={choices.map((value) => ({ value }))} />;
  if (type === 'array') return <Input.TextArea rows={3} spellCheck={false} />;
  if (type === 'integer' || type === 'number') return <InputNumber min={minimum} max={maximum} />;
  return <Input spellCheck={false} />;
}

/** A service's options, from its JSON Schema. */
export function OptionFields({ service }: { service: ServiceView }): ReactNode {
  const say = useSay();
  return fieldsOf(service).map((field) => {
    const { name, type, required, zh = name, en = name } = field;
    return type === 'boolean' ? (
      <Form.Item key={name} name={['options', name]} valuePropName="checked">
        <Checkbox>{say({ zh, en })}</Checkbox>
      </Form.Item>
    ) : (
      <Form.Item
        key={name}
        name={['options', name]}
        label={say({ zh, en })}
        extra={type === 'array' && say(words.onePerLine)}
        rules={[{ required, message: say(words.needed) }]}
      >
        {controlFor(field)}
      </Form.Item>
    );
  });
}
