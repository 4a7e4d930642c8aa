import { decodeText, TableError, type TableFile } from '#tables';
import type { Words } from '#travel';
import { PolicyError } from './error.js';
import type { Policy } from './policy.js';
import { POLICY_LIMITS } from './terms.js';
import { policyFromYaml, tooLarge } from './yaml.js';

/** Reads a policy in YAML or JSON. */
export async function readPolicy(
  file: TableFile,
  _options: { currency?: string } = {},
): Promise<{ policy: Policy; warnings: Words[] }> {
  if (file.bytes.length > POLICY_LIMITS.fileBytes) throw tooLarge();
  try {
    return await Promise.resolve({ policy: policyFromYaml(decodeText(file.bytes)), warnings: [] });
  } catch (error) {
    throw error instanceof TableError ? new PolicyError(error.words) : error;
  }
}
