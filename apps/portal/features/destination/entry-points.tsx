import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { destinationsSchema, type Destinations } from '#contracts';
import { api } from '../../shared/api.js';
import { useConversation, type EventCardProps } from '../../shared/conversation.js';
import { Fold } from '../../shared/fold.js';
import { useSay } from '../../shared/language.js';
import { Loading, QueryState } from '../../shared/states.js';
import { words } from './words.js';

const FRESH_MS = 60_000;
const LazyBriefs = lazy(async () => ({ default: (await import('./briefs.js')).Briefs }));

interface Chosen {
  planId: string;
  /** Its place among the plan's proposals. */
  proposal: number;
}

function Briefs({ items }: Destinations): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <LazyBriefs items={items} />
    </Suspense>
  );
}

function Fetched({ planId, proposal }: Chosen): ReactNode {
  const { id } = useConversation();
  const query = useQuery({
    queryKey: ['destinations', planId, proposal],
    queryFn: () =>
      api.get(`/conversations/${id}/destinations?planId=${planId}&proposal=${proposal}`, destinationsSchema),
    staleTime: FRESH_MS,
  });
  return <QueryState query={query}>{({ items }) => <Briefs items={items} />}</QueryState>;
}

/** Nothing is fetched until it is opened. */
export function DestinationFold(chosen: Chosen): ReactNode {
  return (
    <Fold summary={useSay()(words.open)}>
      <Fetched {...chosen} />
    </Fold>
  );
}

export function DestinationCard({
  data: { items },
  superseded,
}: EventCardProps<'destination.briefed'>): ReactNode {
  const say = useSay();
  if (!superseded) return <Briefs items={items} />;
  return (
    <Fold summary={[words.brief, ...items.map(({ city }) => city.name)].map(say).join(' · ')}>
      <Briefs items={items} />
    </Fold>
  );
}
