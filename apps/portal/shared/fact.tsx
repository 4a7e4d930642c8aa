import type { ReactNode } from 'react';
import type { Words } from '#travel';
import { useSay } from './language.js';

/** One line of a `<dl>`. */
export function Fact({ name, children }: { name: Words; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{useSay()(name)}</dt>
      <dd>{children}</dd>
    </div>
  );
}
