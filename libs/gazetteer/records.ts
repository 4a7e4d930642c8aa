/** The shapes of the files in `data/`. */

interface Named {
  zh: string;
  en: string;
  /** Other names, in either language. */
  aka?: string[];
}

interface Located {
  lat: number;
  lon: number;
}

export interface AreaRecord extends Named {
  /** `US` for a country, `US-OR` for a region, `CN-32-05` for a prefecture: each extends its parent's. */
  id: string;
}

export interface CityRecord extends Named, Located {
  id: string;
  /** The narrowest area that contains the city. */
  area: string;
  zone: string;
  /** 1 for a world city, down to 4 for a county-level city or a lesser namesake. */
  tier: number;
  /** For a prefecture that is no city itself, the city whose stations and airport serve it. */
  seat?: string;
}

export interface PlaceRecord extends Named, Located {
  city: string;
  /** An airport's IATA code. */
  code?: string;
  /** Other cities that use this airport as their own. */
  serves?: string[];
  /** A landmark that people go to see. */
  sight?: boolean;
}
