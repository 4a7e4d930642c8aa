import { RECORDS, type Kind, type RecordOf } from './records.js';

export type Row = [id: string, json: string];

/** Where a book keeps its records, as JSON. */
export interface Store {
  get(kind: Kind, ids: string[]): Promise<Row[]>;
  /** In order of id. */
  after(kind: Kind, id: string, limit: number): Promise<Row[]>;
  put(kind: Kind, row: Row): Promise<void>;
}

/** Reads and writes the records of a book. */
export class Pages {
  constructor(private readonly store: Store) {}

  async get<K extends Kind>(kind: K, id: string): Promise<RecordOf<K> | undefined> {
    return (await this.getMany(kind, [id])).get(id);
  }

  async getMany<K extends Kind>(kind: K, ids: string[]): Promise<Map<string, RecordOf<K>>> {
    return parsed(kind, await this.store.get(kind, ids));
  }

  async after<K extends Kind>(kind: K, id: string, limit: number): Promise<RecordOf<K>[]> {
    return [...parsed(kind, await this.store.after(kind, id, limit)).values()];
  }

  put<K extends Kind>(kind: K, id: string, record: RecordOf<K>): Promise<void> {
    return this.store.put(kind, [id, JSON.stringify(record)]);
  }
}

function parsed<K extends Kind>(kind: K, rows: Row[]): Map<string, RecordOf<K>> {
  return new Map(rows.map(([id, json]) => [id, RECORDS[kind].parse(JSON.parse(json)) as RecordOf<K>]));
}

export type Reader = Omit<Pages, 'put'>;

/** The sandbox's order book. */
export interface Book {
  readonly pages: Reader;
  /** All or nothing, and one writer at a time in all processes: that is what keeps a key to one order. */
  write<T>(work: (pages: Pages) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
