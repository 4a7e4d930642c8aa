import { Alert, Button } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { ServiceView } from '#contracts';
import { Badge } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { ConnectionEditor } from './connection-editor.js';
import styles from './connections.module.css';
import { words } from './words.js';

interface ServiceFrameProps {
  service: ServiceView;
  name: string;
  badge?: ReactNode;
  /** At the end of the heading's line. */
  control: ReactNode;
  children?: ReactNode;
}

export function ServiceFrame({ service, name, badge, control, children }: ServiceFrameProps): ReactNode {
  const [say, id] = [useSay(), useId()];
  return (
    <article className={`card ${styles.service}`} aria-labelledby={id}>
      <header>
        <div>
          <h3 id={id}>{name}</h3>
          {service.unofficial && <Badge tone="warning">{say(words.unofficial)}</Badge>}
          {badge}
        </div>
        {control}
      </header>
      <p className={styles.hint}>{say(service.about)}</p>
      {service.overriddenBy && (
        <Alert showIcon role="note" type="info" title={say(words.overridden(service.overriddenBy))} />
      )}
      {children}
    </article>
  );
}

/** A service that can be connected. */
export function ServiceCard({ service }: { service: ServiceView }): ReactNode {
  const say = useSay();
  const [connecting, setConnecting] = useState(false);
  const name = say(service.title);
  const control = (
    <Button aria-label={say(words.connectTo(name))} onClick={() => setConnecting(true)}>
      {say(words.connect)}
    </Button>
  );
  return (
    <ServiceFrame service={service} name={name} control={control}>
      {connecting && <ConnectionEditor service={service} onClose={() => setConnecting(false)} />}
    </ServiceFrame>
  );
}
