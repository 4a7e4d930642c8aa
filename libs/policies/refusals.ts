import { Problem } from '#platform';
import { PolicyError } from '#policy';

/** What the policy library refuses becomes a 422 with this code. */
export async function refusingAs<T>(code: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof PolicyError ? new Problem(422, code, error.words) : error;
  }
}
