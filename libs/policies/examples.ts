import { readFile } from 'node:fs/promises';
import type { PolicyExample } from '#contracts';
import { policyFromYaml, type Policy } from '#policy';
import { shippedPath } from '#shipped';

export async function readExample(name: PolicyExample): Promise<Policy> {
  return policyFromYaml(await readFile(shippedPath('policies', `${name}.yaml`), 'utf8'));
}
