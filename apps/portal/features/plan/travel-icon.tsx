import type { ReactNode } from 'react';
import type { TimelineEntry } from '#travel';

// Ant Design's icons have no train, aeroplane or bed, so the whole set is drawn here in one style.
const STROKES: Record<TimelineEntry['kind'], string> = {
  train:
    'M9 3h6a4 4 0 0 1 4 4v8a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V7a4 4 0 0 1 4-4ZM5 11h14M12 6v5M8.5 14.5h.1M15.4 14.5h.1M9 18l-2 3M15 18l2 3',
  flight:
    'M12 2.5c1 0 1.5 1.5 1.5 3V9l7.5 5v2l-7.5-2.3V18l2.5 2v1.3l-4-1-4 1V20l2.5-2v-4.3L3 16v-2l7.5-5V5.5c0-1.5.5-3 1.5-3Z',
  hotel: 'M3 5v14M3 16h18M21 19v-7a3 3 0 0 0-3-3h-7v7M5.5 12a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
  transfer: 'M4 19v-7l2.5-6h11l2.5 6v7M4 12h16M4 17h16M7.5 14.5h.1M16.4 14.5h.1',
  boarding: 'M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4ZM14 7v2M14 11v2M14 15v2',
  meeting: 'M4 8h16v11H4ZM9 8V5h6v3M4 13h16M12 12v3',
};

export function TravelIcon({ kind }: { kind: TimelineEntry['kind'] }): ReactNode {
  return (
    <svg
      aria-hidden
      width="16"
      height="16"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={STROKES[kind]} />
    </svg>
  );
}
