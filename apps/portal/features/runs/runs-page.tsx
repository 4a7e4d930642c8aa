import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { RunList } from './run-list.js';
import { RunView } from './run-view.js';

export default function RunsPage(): ReactNode {
  const id = useParams()['*'];
  return id ? <RunView key={id} id={id} /> : <RunList />;
}
