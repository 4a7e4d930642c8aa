import { BarChartOutlined } from '@ant-design/icons';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { z } from 'zod';
import { PROVENANCE_NAMES, type Provenance, type ReportTable } from '#contracts';
import type { Words } from '#travel';
import { api } from '../../shared/api.js';
import { Badge } from '../../shared/badge.js';
import { useLanguage, useSay } from '../../shared/language.js';
import { Blank } from '../../shared/states.js';
import styles from './reports.module.css';
import { words } from './words.js';

export function useReport<Report>(
  name: string,
  schema: z.ZodType<Report>,
  { dated = true } = {},
): UseQueryResult<Report> {
  const asked = [...useSearchParams()[0]].filter(([key]) => dated || !['from', 'to'].includes(key));
  const filter = new URLSearchParams(asked).toString();
  return useQuery({
    queryKey: ['reports', name, filter],
    queryFn: () => api.get(`/reports/${name}?${filter}`, schema),
    placeholderData: keepPreviousData,
  });
}

/** Of one table as CSV, or else of the whole workbook, under the page's filter. */
export function useExportPath(table?: ReportTable): string {
  const filter = Object.fromEntries(useSearchParams()[0]);
  const query = { ...filter, language: useLanguage(), ...(table && { table, format: 'csv' }) };
  return `/reports/export?${new URLSearchParams(query).toString()}`;
}

/** Goes beside every figure that is not all real. */
export function Marks({ of }: { of: Provenance[] }): ReactNode {
  const say = useSay();
  return of
    .filter((provenance) => provenance !== 'real')
    .map((provenance) => (
      <Badge key={provenance} tone="sandbox">
        {say(PROVENANCE_NAMES[provenance])}
      </Badge>
    ));
}

interface TileProps {
  title: Words;
  figure: ReactNode;
  marks?: Provenance[];
  /** Makes it one of several to choose from. */
  choice?: { chosen: boolean; choose: () => void };
  children?: ReactNode;
}

export function Tile({ title, figure, marks = [], choice, children }: TileProps): ReactNode {
  const say = useSay();
  const Frame = choice ? 'button' : 'div';
  return (
    <Frame className={`card ${styles.tile}`} aria-pressed={choice?.chosen} onClick={choice?.choose}>
      <span className={styles.line}>
        {say(title)} <Marks of={marks} />
      </span>
      <strong>{figure}</strong>
      {children}
    </Frame>
  );
}

export function Part({ name, children }: { name: Words; children: ReactNode }): ReactNode {
  return (
    <small className={styles.part}>
      <span>{useSay()(name)}</span> {children}
    </small>
  );
}

export function Nothing({
  title = words.empty,
  hint = words.emptyHint,
}: {
  title?: Words;
  hint?: Words;
}): ReactNode {
  const say = useSay();
  return <Blank icon={<BarChartOutlined />} title={say(title)} hint={say(hint)} />;
}
