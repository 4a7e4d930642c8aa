import { Alert, Button, Flex, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import type { StaffDetail } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { FormDialog } from '../people/form-dialog.js';
import { Panel } from '../policy/parts.js';
import { DataButton } from './own-data.js';
import { words } from './words.js';

export function TheirData({
  person: { id, name, email, active, erased },
}: {
  person: StaffDetail;
}): ReactNode {
  const say = useSay();
  /** Null while the dialog is closed. */
  const [typed, setTyped] = useState<string | null>(null);
  if (erased) return <Alert type="info" showIcon title={say(words.erased)} />;
  return (
    <Panel title={say(words.theirs)}>
      <p>
        {say(words.theirsHint)} {active && say(words.deactivateFirst)}
      </p>
      <Flex wrap gap={8}>
        <DataButton of={`people/${id}`} />
        <Button danger disabled={active} onClick={() => setTyped('')}>
          {say(words.erase)}
        </Button>
      </Flex>
      {typed !== null && (
        <FormDialog
          danger
          title={say(words.eraseWho(name))}
          action={words.erase}
          onSubmit={() => api.post(`/people/${id}/erasure`, z.unknown(), { email: typed })}
          onClose={() => setTyped(null)}
        >
          <p>{say(words.eraseHint)}</p>
          <Flex component="label" vertical gap={4}>
            {say(words.typeEmail(email))}
            <Input
              required
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Flex>
        </FormDialog>
      )}
    </Panel>
  );
}
