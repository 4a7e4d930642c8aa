import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { modelPriceSchema, pageSchema, type ModelPrice } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { queryClient } from '../../shared/queries.js';
import { QueryState } from '../../shared/states.js';
import styles from './reports.module.css';
import { words } from './words.js';

const pricesSchema = pageSchema(modelPriceSchema);
const FIELDS = ['currency', 'input', 'cached', 'output'] as const;

function PriceForm({ model, saved }: { model: string; saved: ModelPrice | undefined }): ReactNode {
  const say = useSay();
  const blank = { model, currency: '', input: '', cached: '', output: '' };
  const [price, setPrice] = useState(saved ?? blank);
  const change = useMutation({
    mutationFn: (to: ModelPrice | null) =>
      to
        ? api.put('/model-prices', z.unknown(), to)
        : api.delete(`/model-prices?model=${encodeURIComponent(model)}`, z.unknown()),
    onSuccess(_answer, to) {
      if (!to) setPrice(blank);
      return queryClient.invalidateQueries({ queryKey: ['reports'] });
    },
  });
  return (
    <form
      className={styles.entry}
      aria-label={model}
      onSubmit={(event) => {
        event.preventDefault();
        change.mutate(price);
      }}
    >
      <strong>{model}</strong>
      <div className={styles.fields}>
        {FIELDS.map((field) => (
          <label key={field} className={styles.field}>
            {say(words[field])}
            <Input
              required
              {...(field === 'currency' ? { maxLength: 3, placeholder: 'CNY' } : { inputMode: 'decimal' })}
              value={price[field]}
              onChange={({ target }) =>
                setPrice({ ...price, [field]: target.value.normalize('NFKC').toUpperCase() })
              }
            />
          </label>
        ))}
        <Button type="primary" htmlType="submit" loading={change.isPending}>
          {say(words.save)}
        </Button>
        {saved && <Button onClick={() => change.mutate(null)}>{say(words.remove)}</Button>}
      </div>
      {change.error && <Alert type="error" title={change.error.message} />}
    </form>
  );
}

export function ModelPrices({ models }: { models: string[] }): ReactNode {
  const say = useSay();
  const query = useQuery({
    queryKey: ['reports', 'prices'],
    queryFn: () => api.get('/model-prices', pricesSchema),
  });
  return (
    <section className={`card ${styles.card}`}>
      <h2>{say(words.prices)}</h2>
      <small>{say(words.pricesHint)}</small>
      <QueryState query={query}>
        {({ items }) =>
          models.map((model) => (
            <PriceForm key={model} model={model} saved={items.find((each) => each.model === model)} />
          ))
        }
      </QueryState>
    </section>
  );
}
