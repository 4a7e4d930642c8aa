import { Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { negotiatedKindSchema, type NegotiatedKind } from '#contracts';
import { useSay } from '../../../shared/language.js';
import { queryClient } from '../../../shared/queries.js';
import { ListImport } from '../../lists/list-import.js';
import { draftQuery } from '../requests.js';
import { NEGOTIATED, words } from '../words.js';

export function ImportNegotiated(): ReactNode {
  const say = useSay();
  const [kind, setKind] = useState<NegotiatedKind>('hotels');
  return (
    <>
      <Radio.Group
        aria-label={say(words.negotiated)}
        value={kind}
        options={negotiatedKindSchema.options.map((value) => ({ value, label: say(NEGOTIATED[value].name) }))}
        onChange={({ target }) => setKind(target.value as NegotiatedKind)}
      />
      <ListImport
        key={kind}
        replaces
        path={`/policy/draft/negotiated/${kind}`}
        intro={NEGOTIATED[kind].intro}
        onDone={() => queryClient.invalidateQueries(draftQuery)}
        next={<Link to="/policy/publish">{say(words.publish)}</Link>}
      />
    </>
  );
}
