import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { citiesSchema } from '#contracts';
import type { City, Words } from '#travel';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { words as sharedWords } from '../../shared/words.js';
import { Field } from './fields.js';
import { words } from './words.js';

export function CityField({
  label,
  value,
  onChange,
}: {
  label: Words;
  value: City | null;
  onChange: (city: City) => void;
}): ReactNode {
  const say = useSay();
  const id = useId();
  const [typed, setTyped] = useState('');
  const name = typed.trim().slice(0, 100);
  const { data, error, isFetching } = useQuery({
    queryKey: ['cities', name],
    queryFn: () => api.get(`/cities?q=${encodeURIComponent(name)}`, citiesSchema),
    enabled: name !== '',
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  const cities = name ? (data?.items ?? []) : [];
  const whereIs = ({ region, country }: City): string => (region ? `${say(region)}, ${country}` : country);
  return (
    <Field id={id} label={label}>
      <Select
        id={id}
        labelInValue
        value={value && { value: value.id, label: say(value.name) }}
        placeholder={say(words.typeCity)}
        showSearch={{ filterOption: false, onSearch: setTyped }}
        popupMatchSelectWidth={240}
        notFoundContent={
          error?.message ?? say(isFetching ? sharedWords.loading : name ? words.noCity : words.typeCity)
        }
        options={cities.map((city) => ({ value: city.id, label: `${say(city.name)} · ${whereIs(city)}` }))}
        onChange={(chosen) => {
          const city = cities.find((each) => each.id === chosen.value);
          if (city && city.id !== value?.id) onChange(city);
        }}
      />
    </Field>
  );
}
