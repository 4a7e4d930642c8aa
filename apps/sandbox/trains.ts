import type { City, Hub } from '#travel';
import { Dice } from './dice.js';
import { stationsOf } from './geography.js';
import { railwayBetween, type Line } from './railways.js';
import { departures, roundTo, type Service } from './service.js';

/** Leaving and entering the two towns. */
const APPROACH_MINUTES = 10;
/** High-speed lines close for the night. */
const LAST_ARRIVAL_HOUR = 23.75;
const SLOW_KMH = 82;

type Ends = Pick<Service, 'mode' | 'carrier' | 'from' | 'to'>;

function highSpeedTrains(
  dice: Dice,
  ends: Ends,
  km: number,
  line: Line & { prefix: string },
  odd: number,
): Service[] {
  const express = APPROACH_MINUTES + (km / line.kmh) * 60;
  const lastHour = Math.min(21.5, LAST_ARRIVAL_HOUR - express / 60);
  const count = Math.ceil(line.trainsADay * Math.min(1, (lastHour - 6.5) / 12));
  const firstNumber = dice.whole(50, line.trainsADay > 12 ? 400 : 1900) * 2 + odd;
  const isChinaRailway = line.prefix.length === 1;
  return departures(dice, count, 6.5, lastHour).map((leaves, slot) => {
    // Every other train calls at more stations, and costs a little less.
    const stopping = slot % 2 === 1 && leaves + express * 1.3 <= LAST_ARRIVAL_HOUR * 60;
    const second = Math.max(20, km * line.perKm * (stopping ? 0.9 : 1));
    return {
      ...ends,
      number: `${line.prefix}${firstNumber + slot * 2}`,
      leaves,
      minutes: Math.round(express * (stopping ? dice.between(1.15, 1.3) : dice.between(1, 1.03))),
      fares: { second, first: second * 1.6, ...(isChinaRailway && { business: second * 3.5 }) },
    };
  });
}

function slowTrains(dice: Dice, ends: Ends, km: number, odd: number): Service[] {
  const firstNumber = dice.whole(20, 190) * 2 + odd;
  const seat = 15 + km * 0.145;
  return [
    { prefix: 'K', leaves: dice.whole(9 * 60, 14 * 60), kmh: SLOW_KMH * 0.78 },
    { prefix: 'Z', leaves: dice.whole(18 * 60, 20 * 60), kmh: SLOW_KMH },
  ].map(({ prefix, leaves, kmh }, slot) => ({
    ...ends,
    number: `${prefix}${firstNumber + slot * 2}`,
    leaves,
    minutes: roundTo(1, APPROACH_MINUTES + (km / kmh) * 60),
    fares: { hard_seat: seat, hard_sleeper: 25 + seat * 1.65, soft_sleeper: 40 + seat * 2.55 },
  }));
}

export function trainsBetween(from: City, to: City): Service[] {
  const railway = railwayBetween(from, to);
  if (!railway) return [];
  const [origin, destination] = [stationsOf(from, to), stationsOf(to, from)];
  const dice = new Dice('trains', from.id, to.id);
  const ends = (start: Hub, end: Hub): Ends => ({ mode: 'train', carrier: null, from: start, to: end });
  // Numbers are odd one way and even the other.
  const odd = from.id < to.id ? 1 : 0;
  const { km, highSpeed, conventional } = railway;
  return [
    ...(highSpeed
      ? highSpeedTrains(dice, ends(origin.highSpeed, destination.highSpeed), km, highSpeed, odd)
      : []),
    ...(conventional ? slowTrains(dice, ends(origin.old, destination.old), km, odd) : []),
  ];
}
