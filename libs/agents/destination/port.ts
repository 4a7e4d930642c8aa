import { Guide, type Passport } from '#destinations';

export interface DestinationDesk {
  guide: Guide;
  /** The caller's own. */
  passport: () => Promise<Passport | null>;
}

export const noDestinations: DestinationDesk = {
  guide: Guide.unconnected(),
  passport: () => Promise.resolve(null),
};
