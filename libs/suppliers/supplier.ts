import type { City, Query, SearchResult, Spot } from '#travel';

/** A source of offers. A failure is a `failed` result, not a throw. */
export interface Supplier {
  readonly name: string;
  readonly sandbox: boolean;
  search(query: Query, signal?: AbortSignal): Promise<SearchResult>;
  /** Finds a venue or landmark in a city; null when it does not know the name. */
  locate(city: City, name: string): Promise<Spot | null>;
  close(): Promise<void>;
}
