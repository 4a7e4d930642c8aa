import 'leaflet/dist/leaflet.css';
import { useQuery } from '@tanstack/react-query';
import { Segmented } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { mapTilesSchema, type DestinationMap } from '#contracts';
import type { City } from '#travel';
import { api } from '../../shared/api.js';
import { useLanguage, useSay } from '../../shared/language.js';
import styles from './destination.module.css';
import { drawMap, GLYPHS, KINDS, type View } from './drawing.js';
import { pinWords, words } from './words.js';

const VIEWS: View[] = ['whole', 'close'];

function Legend({ map: { pins, heat } }: { map: DestinationMap }): ReactNode {
  const say = useSay();
  return (
    <ul className={styles.legend} aria-label={say(words.legend)}>
      {KINDS.map((kind) => {
        const own = pins.filter((pin) => pin.kind === kind);
        return (
          own.length > 0 && (
            <li key={kind}>
              <span className={styles.pin} data-kind={kind} aria-hidden>
                {GLYPHS[kind]}
              </span>
              {say(pinWords[kind])}
              {own.some(({ sandbox }) => sandbox) && say(words.sandbox)}
            </li>
          )
        );
      })}
      {heat.points.length > 0 && (
        <li>
          <span className={styles.heat} aria-hidden />
          {say(heat.of)}
        </li>
      )}
    </ul>
  );
}

export function TripMap({ map: data, city }: { map: DestinationMap; city: City }): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const frame = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>('whole');
  const [tilesFailed, setTilesFailed] = useState(false);
  const setting = useQuery({
    queryKey: ['map-tiles'],
    queryFn: () => api.get('/map-tiles', mapTilesSchema),
    staleTime: Infinity,
  });
  const tiles = setting.data?.tiles ?? null;

  useEffect(() => {
    if (!frame.current) return;
    const drawn = drawMap(frame.current, { data, tiles, language, onTileError: () => setTilesFailed(true) });
    drawn.show(view);
    return drawn.remove;
  }, [data, tiles, language, view]);

  const caveats = [
    ...(!tiles ? [words.noTiles] : tilesFailed ? [words.tilesFailed] : []),
    words.crowded,
    ...data.notices,
  ];
  return (
    <div className={styles.map}>
      <div className={styles.window}>
        <div ref={frame} className={styles.frame} role="group" aria-label={say(words.map(city.name))} />
        {tiles && <small className={styles.credit}>{tiles.credit}</small>}
      </div>
      <div className={styles.key}>
        <Legend map={data} />
        <Segmented
          size="small"
          aria-label={say(words.map(city.name))}
          value={view}
          onChange={setView}
          options={VIEWS.map((value) => ({ value, label: say(words[value]) }))}
        />
      </div>
      <small>{caveats.map(say).join(' ')}</small>
    </div>
  );
}
