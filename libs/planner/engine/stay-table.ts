import { compareText, type StayOption } from './chain.js';

/** A stay that is worth its price between two hubs. */
export interface Contender {
  option: StayOption;
  merit: number;
}

/** Hub by hub, each stay's ride. */
function columnsOf(stays: StayOption[], end: 'ridesIn' | 'ridesOut'): Int32Array[] {
  const columns = (stays[0]?.[end] ?? []).map(() => new Int32Array(stays.length));
  stays.forEach((stay, row) => {
    const rides = stay[end];
    columns.forEach((column, hub) => (column[row] = rides[hub] ?? 0));
  });
  return columns;
}

/** The stays over one span of nights, in columns: they are scanned once for every pair of hubs. */
export class StayTable {
  /** Cheapest first. They all fit the same trips, so only those with the fewest concessions are here. */
  readonly stays: StayOption[];
  private readonly ridesIn: Int32Array[];
  private readonly ridesOut: Int32Array[];

  constructor(stays: StayOption[]) {
    const fewest = stays.reduce((least, { concessions }) => Math.min(least, concessions), Infinity);
    this.stays = stays
      .filter(({ concessions }) => concessions === fewest)
      .sort((a, b) => a.price - b.price || compareText(a.key, b.key));
    this.ridesIn = columnsOf(this.stays, 'ridesIn');
    this.ridesOut = columnsOf(this.stays, 'ridesOut');
  }

  /** The first rows: those that cost at most `spare` more than the cheapest. */
  affordable(spare: number): StayOption[] {
    const most = (this.stays[0]?.price ?? 0) + spare;
    return this.stays.filter(({ price }) => price <= most);
  }

  /** Of the rows that `merits` covers, those that no other beats on both price and merit, rides included. */
  unbeaten(hubIn: number, hubOut: number, merits: Float64Array, perRideMinute: number): Contender[] {
    const [ridesIn, ridesOut] = [this.ridesIn[hubIn], this.ridesOut[hubOut]];
    const contenders: Contender[] = [];
    if (!ridesIn || !ridesOut) return contenders;
    let least = Infinity;
    for (let row = 0; row < merits.length; row += 1) {
      const merit = (merits[row] ?? 0) + perRideMinute * ((ridesIn[row] ?? 0) + (ridesOut[row] ?? 0));
      const option = merit < least ? this.stays[row] : undefined;
      if (!option) continue;
      if (contenders.at(-1)?.option.price === option.price) contenders.pop();
      contenders.push({ option, merit });
      least = merit;
    }
    return contenders;
  }
}
