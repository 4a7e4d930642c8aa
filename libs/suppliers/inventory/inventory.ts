import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { dateOf, type Instant, type Query, type SearchResult, type Words } from '#travel';
import { answered, failed, quotedBy } from '../answers.js';
import { searchFor } from '../ordering/items.js';
import { repricedIn } from '../ordering/reprice-by-search.js';
import { stayRefusal } from '../stay-limit.js';
import type { Supplier } from '../supplier.js';
import { InventoryError, noticeAbout, warningsAbout } from './faults.js';
import { Hotels, HOTELS } from './hotels.js';
import { Places, PLACES } from './places.js';
import { readSheet } from './sheet.js';
import { Timetable, transportFormat } from './timetable.js';

const INVENTORY = { name: 'inventory', sandbox: false } as const;
const FILES = ['transport.csv', 'hotels.csv', 'places.csv'];

/** The paths of `FILES`, in that order; undefined for one that is absent. */
async function filesIn(folder: string): Promise<(string | undefined)[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InventoryError(
      code === 'ENOENT' || code === 'ENOTDIR'
        ? { zh: `找不到库存文件夹 ${folder}。`, en: `There is no inventory folder at ${folder}.` }
        : {
            zh: `无法读取库存文件夹 ${folder}（${code}）。`,
            en: `The inventory folder ${folder} cannot be read (${code}).`,
          },
    );
  });
  const found = FILES.map((file) =>
    names.includes(file) ? file : names.find((name) => name.toLowerCase() === file),
  );
  if (found.some(Boolean)) return found.map((name) => name && join(folder, name));
  throw new InventoryError({
    zh: `库存文件夹 ${folder} 中没有 ${FILES.join('、')} 中的任何一个。`,
    en: `The inventory folder ${folder} has none of ${FILES.join(', ')}.`,
  });
}

/**
 * A company's own timetable, hotels and places, read once. `warnings` names the rows that were set aside.
 * Throws an `InventoryError` when the folder or one of its files cannot be used.
 */
export async function openInventory(
  folder: string,
  clock: () => Instant,
): Promise<Supplier & { warnings: Words[] }> {
  const [transportPath, hotelsPath, placesPath] = await filesIn(folder);
  const services = await readSheet(transportPath, transportFormat(dateOf(clock())));
  const rates = await readSheet(hotelsPath, HOTELS);
  const spots = await readSheet(placesPath, PLACES);

  const broken = [...services.broken, ...rates.broken, ...spots.broken];
  const places = new Places(spots.entries);
  const timetable = new Timetable(services.entries, places);
  const hotels = new Hotels(rates.entries);

  function search(query: Query): SearchResult {
    const refusal = query.kind === 'room' && stayRefusal(query);
    if (refusal) return failed(refusal, false);
    const source = quotedBy(INVENTORY, clock(), query.kind === 'room' ? query.city : query.from);
    const offers = query.kind === 'room' ? hotels.offers(query, source) : timetable.offers(query, source);
    return answered(offers, noticeAbout(broken, query));
  }

  return {
    ...INVENTORY,
    warnings: warningsAbout(broken),
    ordering: null,
    search: (query) => Promise.resolve(search(query)),
    reprice(item) {
      const query = searchFor(item);
      return Promise.resolve(repricedIn(item, query && search(query)));
    },
    locate: (city, name) => Promise.resolve(places.locate(city, name)),
    close: () => Promise.resolve(),
  };
}
