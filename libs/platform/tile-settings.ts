import { z } from 'zod';

const EXAMPLE = 'https://tiles.example.com/{z}/{x}/{y}.png';

/** Its host goes into the content security policy, so that part is fixed and plain. */
function isTemplate(url: string): boolean {
  const blanks = (url.match(/\{[^{}]*\}/g) ?? []).sort().join('');
  return /^https?:\/\/[a-z\d.-]+(?::\d+)?\/\S+$/i.test(url) && URL.canParse(url) && blanks === '{x}{y}{z}';
}

export const tilesSchema = z
  .object({
    TRIPDESK_TILES: z
      .string(`must be set too, to an address such as ${EXAMPLE}`)
      .trim()
      .refine(isTemplate, `must be an address such as ${EXAMPLE}, with one host and no other blanks`),
    TRIPDESK_TILES_CREDIT: z.string('must name whose the tiles are, as their licence asks').trim().max(200),
    TRIPDESK_TILES_DATUM: z
      .string()
      .transform((datum) => datum.toLowerCase().replace(/[\s-]/g, ''))
      .pipe(z.enum(['wgs84', 'gcj02'], 'must be wgs84 or gcj02'))
      .default('wgs84'),
  })
  .transform((given) => ({
    url: given.TRIPDESK_TILES,
    credit: given.TRIPDESK_TILES_CREDIT,
    datum: given.TRIPDESK_TILES_DATUM,
  }));
export type TileSettings = z.infer<typeof tilesSchema>;
