import { useInfiniteQuery, type QueryKey, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { Button, type ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { pageSchema } from '#contracts';
import { api } from './api.js';
import { useSay } from './language.js';
import { words } from './words.js';

/** A scrolling flex column would otherwise squeeze the button. */
const UNSQUEEZED = { flex: 'none' };

interface PagedListOptions<T> {
  queryKey: QueryKey;
  path: string;
  item: z.ZodType<T>;
  /** Query parameters. Empty ones are left out. */
  filter?: Record<string, string | undefined>;
  refetchInterval?: number | false;
  /** The old items stay in view while those of a new filter load. */
  keepPrevious?: boolean;
}

/** A list that the API gives in pages. Its `data` is the items of every page read so far. */
export function usePagedList<T>({
  queryKey,
  path,
  item,
  filter,
  refetchInterval,
  keepPrevious,
}: PagedListOptions<T>): UseInfiniteQueryResult<T[]> {
  return useInfiniteQuery({
    queryKey: [...queryKey, filter],
    queryFn: ({ pageParam }) => {
      const search = new URLSearchParams();
      for (const [name, value] of Object.entries({ ...filter, cursor: pageParam })) {
        if (value) search.set(name, value);
      }
      return api.get(`${path}?${search.toString()}`.replace(/\?$/, ''), pageSchema(item));
    },
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPrevious ? (previous) => previous : undefined,
    refetchInterval,
  });
}

/** Nothing on the last page. */
export function LoadMore({
  of,
  ...look
}: { of: UseInfiniteQueryResult } & Pick<ButtonProps, 'type'>): ReactNode {
  const say = useSay();
  return (
    of.hasNextPage && (
      <Button
        style={UNSQUEEZED}
        {...look}
        loading={of.isFetchingNextPage}
        onClick={() => void of.fetchNextPage()}
      >
        {say(words.more)}
      </Button>
    )
  );
}
