import { DeleteOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { AskFirst } from '../trips/ask-first.js';
import { words } from './words.js';

export function Removal({
  path,
  name,
  onRemoved,
}: {
  path: string;
  name: string;
  onRemoved: () => Promise<unknown>;
}): ReactNode {
  const say = useSay();
  const removal = useMutation({ mutationFn: () => api.delete(path, z.unknown()), onSuccess: onRemoved });
  return (
    <AskFirst
      question={words.askRemove(name)}
      hint={say(words.bookingsStand)}
      answer={words.remove}
      mutation={removal}
    >
      {(ask) => (
        <Button
          type="text"
          icon={<DeleteOutlined />}
          aria-label={`${say(words.remove)}: ${name}`}
          onClick={ask}
        />
      )}
    </AskFirst>
  );
}
