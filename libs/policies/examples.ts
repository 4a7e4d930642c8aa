import { readFile } from 'node:fs/promises';
import { policyFromYaml, type Policy } from '#policy';
import { shippedPath } from '#shipped';

export async function readExample(name: 'china' | 'international'): Promise<Policy> {
  return policyFromYaml(await readFile(shippedPath('policies', `${name}.yaml`), 'utf8'));
}
