import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button.js';
import { useSay } from '../../shared/language.js';
import { Panel } from '../preferences/parts.js';
import { words } from './words.js';

export function DataButton({ of }: { of: string }): ReactNode {
  return <DownloadButton path={`/${of}/data`}>{useSay()(words.download)}</DownloadButton>;
}

export function OwnData(): ReactNode {
  const say = useSay();
  return (
    <Panel title={say(words.mine)} hint={say(words.mineHint)} action={<DataButton of="me" />}>
      {null}
    </Panel>
  );
}
