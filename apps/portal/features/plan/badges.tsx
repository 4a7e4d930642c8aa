import { CheckCircleFilled, CloseCircleFilled, ExclamationCircleFilled } from '@ant-design/icons';
import type { ReactNode } from 'react';
import {
  EFFECTS,
  otherPriceTexts,
  sourceCaveats,
  type Breach,
  type Label,
  type Source,
  type Verdict,
  type Words,
} from '#travel';
import { Badge, type Tone } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { effectWords, labelWords, reviewWords } from './words.js';

const VERDICTS: Record<Verdict, { tone: Tone; icon: ReactNode }> = {
  pass: { tone: 'good', icon: <CheckCircleFilled aria-hidden /> },
  warning: { tone: 'warning', icon: <ExclamationCircleFilled aria-hidden /> },
  fail: { tone: 'bad', icon: <CloseCircleFilled aria-hidden /> },
};

/** Worded for a whole review, unless `text` is given. */
export function VerdictBadge({
  verdict,
  text = reviewWords[verdict],
}: {
  verdict: Verdict;
  text?: Words;
}): ReactNode {
  return <Badge {...VERDICTS[verdict]}>{useSay()(text)}</Badge>;
}

export function LabelBadges({ labels }: { labels: Label[] }): ReactNode {
  const say = useSay();
  return labels.map((label) => (
    <Badge key={label} tone={label === 'best' ? 'brand' : 'neutral'}>
      {say(labelWords[label])}
    </Badge>
  ));
}

/** Names the gravest effect among the breaches. */
export function PolicyBadge({ breaches }: { breaches: Breach[] }): ReactNode {
  const effect = EFFECTS.findLast((each) => breaches.some((breach) => breach.effect === each)) ?? 'none';
  const tone = effect === 'none' ? 'good' : effect === 'block' ? 'bad' : 'warning';
  return <Badge tone={tone}>{useSay()(effectWords[effect])}</Badge>;
}

/** Whatever is stale, not yet on sale, search-only, unofficial or only a from-price among these. */
export function SourceBadges({ of }: { of: { source: Source }[] }): ReactNode {
  const say = useSay();
  return sourceCaveats(...of.map(({ source }) => source)).map((caveat) => (
    <Badge key={caveat.en} tone="warning">
      {say(caveat)}
    </Badge>
  ));
}

export function OtherPrices({ source, of }: { source: Source; of: 'seat' | 'room' }): ReactNode {
  const say = useSay();
  return otherPriceTexts(source, of).map((text) => <small key={text.en}>{say(text)}</small>);
}
