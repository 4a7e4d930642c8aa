import type { ListPreview } from '#contracts';
import {
  importNegotiated,
  PolicyError,
  previewRateTable,
  readDocument,
  withRates,
  type Policy,
} from '#policy';
import { TableError, type TableFile } from '#tables';
import type { Words } from '#travel';

/** Each takes a file first. What goes in and comes out is plain data, so that it can pass between threads. */
export const READERS = {
  document: readDocument,
  ratesPreview: previewRateTable,

  async rates(
    file: TableFile,
    draft: Policy,
    options: Parameters<typeof previewRateTable>[1] & Parameters<typeof withRates>[2],
  ): Promise<{ policy: Policy; errors: Words[] }> {
    const preview = await previewRateTable(file, options);
    const errors = preview.problems.flatMap(({ severity, text }) => (severity === 'error' ? [text] : []));
    return { policy: withRates(draft, preview, options), errors };
  },

  /** The policy is null when the preview has an obstacle. */
  async negotiated(
    file: TableFile,
    kind: Parameters<typeof importNegotiated>[0],
    draft: Policy,
    options: Parameters<typeof importNegotiated>[3],
  ): Promise<{ preview: ListPreview; policy: Policy | null }> {
    const { preview, policy } = await importNegotiated(kind, file, draft, options);
    return { preview, policy: preview.obstacle ? null : policy() };
  },
};
export type Readers = typeof READERS;

export interface Job {
  reader: keyof Readers;
  given: unknown[];
}
export type Outcome = { value: unknown } | { refusal: Words };

export async function outcomeOf({ reader, given }: Job): Promise<Outcome> {
  try {
    return { value: await (READERS[reader] as (...given: unknown[]) => unknown)(...given) };
  } catch (error) {
    if (error instanceof PolicyError || error instanceof TableError) return { refusal: error.words };
    throw error;
  }
}
