import L from 'leaflet';
import type { DestinationMap, MapPin, MapTiles } from '#contracts';
import { toGcj02 } from '#datum';
import { distanceKm, type Coordinates, type Language } from '#travel';
import styles from './destination.module.css';
import { pinWords, words } from './words.js';

export type View = 'whole' | 'close';

/** In the order in which labels keep their place when they collide. */
export const KINDS = Object.keys(pinWords) as MapPin['kind'][];
export const GLYPHS: Partial<Record<MapPin['kind'], string>> = {
  hotel: 'H',
  venue: '★',
  station: 'T',
  airport: 'A',
  centre: '+',
};

const CLOSE_KM = 3;
const ZOOM = { least: 8, closest: 16, most: 18 };
const HEAT_PIXELS = 96;
const GAP_PIXELS = 2;
const SIDES = ['right', 'left', 'above', 'below', 'above left', 'below left', 'above right', 'below right'];

interface Drawing {
  data: DestinationMap;
  tiles: MapTiles['tiles'];
  language: Language;
  onTileError: () => void;
}

/** Leaflet takes a string for HTML, so all text goes in as an element's. */
function element(className: string | undefined, text: string): HTMLElement {
  return Object.assign(document.createElement('span'), { className: className ?? '', textContent: text });
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return (
    a.left < b.right + GAP_PIXELS &&
    b.left < a.right + GAP_PIXELS &&
    a.top < b.bottom + GAP_PIXELS &&
    b.top < a.bottom + GAP_PIXELS
  );
}

/**
 * The visit's own places are labelled first, each on the first free side of its pin. A lesser pin shows only where
 * there is still room, and then its label likewise. A label with no room shows on hover.
 */
function placeLabels(frame: HTMLElement, labels: [MapPin, HTMLElement][]): void {
  const boxOf = (each: Element): DOMRect => each.getBoundingClientRect();
  const edge = boxOf(frame);
  const taken = Array.from(frame.querySelectorAll('.leaflet-control'), boxOf);
  const isFree = (box: DOMRect, own?: DOMRect): boolean =>
    !taken.some((other) => other !== own && overlap(box, other));
  const isInside = ({ left, right, top, bottom }: DOMRect): boolean =>
    left >= edge.left && right <= edge.right && top >= edge.top && bottom <= edge.bottom;
  for (const main of [true, false]) {
    const shown = labels.flatMap(([{ kind }, label]) => {
      const pin = label.parentElement;
      if (!pin || kind in GLYPHS !== main) return [];
      const own = boxOf(pin);
      const fits = main || isFree(own);
      pin.style.visibility = fits ? '' : 'hidden';
      label.dataset.side = 'none';
      if (fits) taken.push(own);
      return fits && kind !== 'other_hotel' ? [{ label, own }] : [];
    });
    for (const { label, own } of shown) {
      const side = SIDES.find((each) => {
        label.dataset.side = each;
        const box = boxOf(label);
        return isInside(box) && isFree(box, own);
      });
      label.dataset.side = side ?? 'none';
      if (side) taken.push(boxOf(label));
    }
  }
}

export function drawMap(
  frame: HTMLElement,
  { data, tiles, language, onTileError }: Drawing,
): { show: (view: View) => void; remove: () => void } {
  const pointOf = (at: Coordinates): L.LatLng => {
    const { lat, lon } = tiles?.datum === 'gcj02' ? toGcj02(at) : at;
    return L.latLng(lat, lon);
  };
  const map = L.map(frame, {
    ...{ zoomControl: false, attributionControl: false, scrollWheelZoom: false, zoomAnimation: false },
    ...{ zoomSnap: 0.25, minZoom: ZOOM.least, maxZoom: ZOOM.most },
  });
  L.control.zoom({ zoomInTitle: words.zoomIn[language], zoomOutTitle: words.zoomOut[language] }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  // Tile servers ask who is calling, and the portal otherwise sends no referrer.
  if (tiles) L.tileLayer(tiles.url, { referrerPolicy: 'origin' }).on('tileerror', onTileError).addTo(map);

  const still = { interactive: false, keyboard: false };
  map.createPane('heat').style.zIndex = '350';
  const glow = L.divIcon({ className: styles.heat, iconSize: [HEAT_PIXELS, HEAT_PIXELS] });
  for (const at of data.heat.points) L.marker(pointOf(at), { ...still, icon: glow, pane: 'heat' }).addTo(map);

  const pins = data.pins.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const [base] = pins.filter(({ kind }) => kind !== 'station' && kind !== 'airport');
  const labels = pins.map((pin, index): [MapPin, HTMLElement] => {
    const { kind, name, at, sandbox } = pin;
    const number =
      kind === 'other_hotel' ? '' : String(pins.filter((each) => each.kind === kind).indexOf(pin) + 1);
    const html = element(styles.pin, GLYPHS[kind] ?? number);
    html.dataset.kind = kind;
    const linked = base && pin !== base && kind in GLYPHS;
    const away = linked ? ` · ${words.km(Number(distanceKm(base.at, at).toFixed(1)))[language]}` : '';
    const label = element(styles.label, name[language] + (sandbox ? words.sandbox[language] : '') + away);
    label.dataset.side = 'none';
    html.append(label);
    const icon = L.divIcon({ html, className: styles.marker, iconSize: [0, 0] });
    L.marker(pointOf(at), {
      keyboard: false,
      icon,
      zIndexOffset: -index * 1000,
      riseOnHover: true,
      riseOffset: 100_000,
    }).addTo(map);
    if (linked) L.polyline([pointOf(base.at), pointOf(at)], { ...still, className: styles.way }).addTo(map);
    return [pin, label];
  });
  map.on('moveend', () => placeLabels(frame, labels));

  return {
    show(view) {
      const shown = pins.filter(({ kind, at }) =>
        view === 'close' ? base && distanceKm(base.at, at) <= CLOSE_KM : kind !== 'other_hotel',
      );
      const bounds = L.latLngBounds(shown.map(({ at }) => pointOf(at)));
      map.fitBounds(bounds, { padding: [56, 44], maxZoom: ZOOM.closest, animate: false });
      // The first view's `moveend` comes before Leaflet has added the pins.
      placeLabels(frame, labels);
    },
    remove: () => void map.remove(),
  };
}
