import { IANAZone, Info, type Zone } from 'luxon';

/** Clocks change only on a quarter of an hour. */
const QUARTER_MS = 900_000;
const MOST_REMEMBERED = 5000;

/** Asking `Intl` for an offset takes longer than all else that is done with an offer, and offers share a few days. */
class RememberingZone extends IANAZone {
  private readonly offsets = new Map<number, number>();

  override offset(epochMs: number): number {
    const quarter = Math.floor(epochMs / QUARTER_MS);
    const offset = this.offsets.get(quarter) ?? super.offset(epochMs);
    if (this.offsets.size >= MOST_REMEMBERED) this.offsets.clear();
    this.offsets.set(quarter, offset);
    return offset;
  }
}

const zones = new Map<string, Zone>();

/** An IANA name, or whatever else luxon takes for a zone. */
export function zoneNamed(name: string): Zone {
  const known = zones.get(name);
  if (known) return known;
  const plain = Info.normalizeZone(name);
  if (!plain.isValid) throw new RangeError(`There is no time zone ${name}`);
  const zone = plain instanceof IANAZone ? new RememberingZone(name) : plain;
  zones.set(name, zone);
  return zone;
}
