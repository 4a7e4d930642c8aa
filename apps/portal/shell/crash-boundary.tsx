import { WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { Component, type ReactNode } from 'react';
import { useSay } from '../shared/language.js';
import { Blank } from '../shared/states.js';
import { words } from './words.js';

function Crashed(): ReactNode {
  const say = useSay();
  return (
    <Blank icon={<WarningOutlined />} title={say(words.crashed)} hint={say(words.crashedHint)}>
      <Button onClick={() => location.reload()}>{say(words.reload)}</Button>
    </Blank>
  );
}

/** Keeps a page that throws, or whose code cannot be fetched, from blanking the window. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
