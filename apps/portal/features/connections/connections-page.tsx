import { HistoryOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Connection, ServiceView } from '#contracts';
import { useSay } from '../../shared/language.js';
import { Page } from '../../shared/page.js';
import { useInstall } from '../../shared/session.js';
import { Blank, NotFound, QueryState } from '../../shared/states.js';
import { CallList } from './call-list.js';
import { ConnectionCard } from './connection-card.js';
import styles from './connections.module.css';
import { useConnections } from './queries.js';
import { ServiceCard } from './service-card.js';
import { words } from './words.js';

interface Known {
  services: ServiceView[];
  connections: Connection[];
}

function Cards({ services, connections }: Known): ReactNode {
  const say = useSay();
  const of = ({ name }: ServiceView): Connection[] => connections.filter(({ service }) => service === name);
  return (
    <>
      {useInstall()?.sandbox && <Alert showIcon role="note" type="info" title={say(words.sandboxInUse)} />}
      {connections.length > 0 && (
        <section className={styles.section}>
          <h2>{say(words.connected)}</h2>
          {services.flatMap((service) =>
            of(service).map((connection) => (
              <ConnectionCard key={connection.id} service={service} connection={connection} />
            )),
          )}
        </section>
      )}
      <section className={styles.section}>
        <h2>{say(words.available)}</h2>
        <p className={styles.hint}>{say(words.availableHint)}</p>
        <div className={styles.grid}>
          {services
            .filter((service) => service.several || of(service).length === 0)
            .map((service) => (
              <ServiceCard key={service.name} service={service} />
            ))}
        </div>
      </section>
    </>
  );
}

function Calls({ id, services, connections }: Known & { id: string }): ReactNode {
  const say = useSay();
  const connection = connections.find((each) => each.id === id);
  const service = services.find(({ name }) => name === connection?.service);
  if (!connection || !service) return <NotFound />;
  return (
    <CallList
      filter={{ connectionId: id }}
      title={connection.name ?? say(service.title)}
      empty={<Blank icon={<HistoryOutlined />} title={say(words.noCalls)} hint={say(words.noCallsHint)} />}
    />
  );
}

export default function ConnectionsPage(): ReactNode {
  const [say, id, query] = [useSay(), useParams()['*'], useConnections()];
  return (
    <Page
      title={say(id ? words.calls : words.title)}
      actions={id && <Link to="/connections">{say(words.back)}</Link>}
    >
      <QueryState query={query}>
        {(known) => (id ? <Calls id={id} {...known} /> : <Cards {...known} />)}
      </QueryState>
    </Page>
  );
}
