import type { ListImport, ListPreview } from '#contracts';
import { Problem } from '#platform';
import { TableError } from '#tables';

/** A file that cannot be read becomes a 422. */
export function readOrRefuse<T>(reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => {
    throw error instanceof TableError ? new Problem(422, 'invalid_table', error.words) : error;
  });
}

/** Whether there is anything to import. Throws where the import must not go ahead. */
export function mayImport(preview: ListPreview, { fingerprint, skipRefused }: ListImport): boolean {
  const { obstacle, counts, rows } = preview;
  if (obstacle) throw new Problem(422, 'invalid_table', obstacle);
  const refused = rows.find(({ outcome }) => outcome === 'refused');
  if (refused && !skipRefused) {
    const [row, cause] = [String(refused.number), refused.causes[0]];
    throw new Problem(422, 'table_has_errors', {
      zh: `有 ${counts.refused} 行无法导入，因此没有做任何改动。第 ${row} 行：${cause?.zh ?? ''}`,
      en: `Nothing was imported, because rows are refused (${counts.refused}). Row ${row}: ${cause?.en ?? ''}`,
    });
  }
  // Before the fingerprint, so that repeating an import whose answer was lost succeeds.
  if (counts.add + counts.change + counts.remove === 0) return false;
  if (fingerprint === undefined || fingerprint === preview.fingerprint) return true;
  throw new Problem(409, 'stale_preview', {
    zh: '预览之后数据有了变化，本次没有导入。请重新预览。',
    en: 'Things have changed since the preview, so nothing was imported. Preview the file again.',
  });
}
