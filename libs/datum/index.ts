import imported from 'gcoord';
import type { Coordinates } from '#travel';

// Its types describe the CommonJS build, but Node and Vite both load the ES module.
const gcoord = imported as unknown as typeof imported extends { default: infer Own } ? Own : typeof imported;

// TripDesk's coordinates are WGS 84. Mainland maps use GCJ-02, which is some hundred metres off.
// This is no part of #travel, so that the portal loads gcoord only with a map.

export function toGcj02({ lat, lon }: Coordinates): Coordinates {
  const [x, y] = gcoord.transform([lon, lat], gcoord.WGS84, gcoord.GCJ02);
  return { lat: y, lon: x };
}

export function fromGcj02({ lat, lon }: Coordinates): Coordinates {
  const [x, y] = gcoord.transform([lon, lat], gcoord.GCJ02, gcoord.WGS84);
  return { lat: y, lon: x };
}
