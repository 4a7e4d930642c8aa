import { decodeText, TableError, type TableFile } from '#tables';
import type { Words } from '#travel';
import { PolicyError } from './error.js';
import { policyOfTable } from './import/draft.js';
import { previewRateTable } from './import/rate-table.js';
import type { Policy } from './policy.js';
import { POLICY_LIMITS } from './terms.js';
import { policyFromYaml, tooLarge } from './yaml.js';

const DOCUMENT_NAME = /\.(?:ya?ml|json)$/i;
const TABLE_NAME = /\.(?:[ct]sv|xls[xm]?)$/i;
const DOCUMENT_TEXT = /^(?:rules|grades|version):|^\s*\{/m;

function isDocument({ name, bytes }: TableFile): boolean {
  if (DOCUMENT_NAME.test(name)) return true;
  return !TABLE_NAME.test(name) && DOCUMENT_TEXT.test(new TextDecoder().decode(bytes.subarray(0, 4096)));
}

/**
 * Reads a policy in YAML or JSON, or a bare rate table, which warns of what it could not read.
 * `currency` is for a table that names none. Throws a `PolicyError` when nothing can be used.
 */
export async function readPolicy(
  file: TableFile,
  { currency }: { currency?: string | undefined } = {},
): Promise<{ policy: Policy; warnings: Words[] }> {
  if (file.bytes.length > POLICY_LIMITS.fileBytes) throw tooLarge();
  if (!isDocument(file)) {
    const preview = await previewRateTable(file, { currency });
    return { policy: policyOfTable(preview), warnings: preview.problems.map(({ text }) => text) };
  }
  return { policy: readDocument(file), warnings: [] };
}

/** YAML or JSON, in any encoding that an editor saves. */
export function readDocument({ bytes }: TableFile): Policy {
  try {
    return policyFromYaml(decodeText(bytes));
  } catch (error) {
    throw error instanceof TableError ? new PolicyError(error.words) : error;
  }
}
