import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useSay } from '../../shared/language.js';
import { Panel } from '../preferences/parts.js';
import { words } from './words.js';

export function DownloadButton({ of }: { of: string }): ReactNode {
  return (
    <Button href={`/api/v1/${of}/data`} download icon={<DownloadOutlined aria-hidden />}>
      {useSay()(words.download)}
    </Button>
  );
}

export function OwnData(): ReactNode {
  const say = useSay();
  return (
    <Panel title={say(words.mine)} hint={say(words.mineHint)} action={<DownloadButton of="me" />}>
      {null}
    </Panel>
  );
}
