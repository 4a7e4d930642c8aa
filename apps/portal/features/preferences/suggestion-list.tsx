import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { suggestionDecisionSchema, suggestionSchema, type SuggestionDecision } from '#contracts';
import { api } from '../../shared/api.js';
import { useSay } from '../../shared/language.js';
import { Failure, Panel } from './parts.js';
import styles from './preferences.module.css';
import { useChange, useList } from './records.js';
import { words } from './words.js';

/** Takes no room until there is something to suggest. */
export function SuggestionList(): ReactNode {
  const say = useSay();
  const { data: suggestions = [] } = useList('/preference-suggestions', suggestionSchema);
  const deciding = useChange((answer: SuggestionDecision) =>
    api.post('/preference-suggestions/decision', z.unknown(), answer),
  );
  if (suggestions.length === 0) return null;
  return (
    <Panel title={say(words.suggestions)} hint={say(words.suggestionsHint)}>
      <Failure of={deciding.error} />
      <ul>
        {suggestions.map(({ topic, value, label, evidence }) => (
          <li key={topic} className={styles.row}>
            <div>
              <strong>{say(label)}</strong>
              <p>{say(evidence)}</p>
            </div>
            <Flex gap={8}>
              {suggestionDecisionSchema.shape.decision.options.map((decision) => (
                <Button
                  key={decision}
                  type={decision === 'accept' ? 'default' : 'text'}
                  disabled={deciding.isPending}
                  aria-label={`${say(words[decision])}: ${say(label)}`}
                  onClick={() => deciding.mutate({ topic, value, decision })}
                >
                  {say(words[decision])}
                </Button>
              ))}
            </Flex>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
