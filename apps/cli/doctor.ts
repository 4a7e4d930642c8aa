import { examine, type Check } from './doctor/examine.js';

function lineOf({ name, status, detail, fix }: Check): string {
  return `${status.padEnd(9)}${name.padEnd(10)}${detail}${fix ? ` ${fix}` : ''}`;
}

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const checks = await examine(process.env);
  const ok = checks.every(({ status }) => status !== 'failed');
  console.log(json ? JSON.stringify({ ok, checks }) : checks.map(lineOf).join('\n'));
  if (!ok) process.exitCode = 1;
}
