import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { savedPlaceSchema, type SavedPlace } from '#contracts';
import { Badge, type Tone } from '../../shared/badge.js';
import { useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { Panel, RecordRow } from './parts.js';
import { PlaceEditor } from './place-editor.js';
import styles from './preferences.module.css';
import { useList } from './records.js';
import { precisionWords, words } from './words.js';

const TONES: Record<SavedPlace['precision'], Tone> = {
  coordinates: 'good',
  landmark: 'brand',
  supplier: 'neutral',
  district: 'neutral',
  unlocated: 'warning',
};

function PlaceRow({ place, onEdit }: { place: SavedPlace; onEdit: () => void }): ReactNode {
  const say = useSay();
  const { id, name, city, address, at, precision, matched } = place;
  const { badge, note } = precisionWords[precision];
  return (
    <RecordRow
      path={`/places/${id}`}
      name={name}
      badges={<Badge tone={TONES[precision]}>{say(badge)}</Badge>}
      onEdit={onEdit}
    >
      <p>
        {[
          say(city.name),
          precision !== 'coordinates' && address,
          at && `${at.lat.toFixed(4)}, ${at.lon.toFixed(4)}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p>{say(note(matched ? say(matched) : ''))}</p>
    </RecordRow>
  );
}

export function PlaceList(): ReactNode {
  const say = useSay();
  const query = useList('/places', savedPlaceSchema);
  const [editor, setEditor] = useState<{ edited: SavedPlace | null }>();
  const add = (
    <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEditor({ edited: null })}>
      {say(words.addPlace)}
    </Button>
  );
  return (
    <Panel title={say(words.places)} hint={say(words.placesHint)} action={add}>
      <QueryState query={query}>
        {(places) => (
          <ul>
            {places.length === 0 && <li className={styles.empty}>{say(words.noPlaces)}</li>}
            {places.map((place) => (
              <PlaceRow key={place.id} place={place} onEdit={() => setEditor({ edited: place })} />
            ))}
          </ul>
        )}
      </QueryState>
      {editor && <PlaceEditor edited={editor.edited} onClose={() => setEditor(undefined)} />}
    </Panel>
  );
}
