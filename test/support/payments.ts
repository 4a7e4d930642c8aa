import { dataOf } from './booking.js';
import { eventually, type Client } from './client.js';

/** Publishes a policy under which travellers pay what a night costs above `yuan`. */
export async function payExcessOver(admin: Client, yuan: number) {
  const { revision, document } = (await admin.get('/policy/draft')).body;
  const rules = document.rules.map((rule) =>
    rule.kind === 'nightly_cap' ? { ...rule, effect: 'pay_excess', rates: [{ amount: yuan }] } : rule,
  );
  const form = new FormData();
  form.set('revision', String(revision));
  form.set('file', new Blob([JSON.stringify({ ...document, rules })]), 'policy.json');
  const headers = { authorization: `Bearer ${admin.token}` };
  const saved = await (
    await fetch(`${admin.url}/api/v1/policy/draft`, { method: 'POST', headers, body: form })
  ).json();
  const { status, body } = await admin.post('/policy/draft/publish', { revision: saved.revision });
  if (status >= 300) throw new Error(`The policy was not published: ${saved.detail ?? body.detail}`);
}

/** The trip's payment, once it is as wanted. */
export function paymentOf(trip: { events(): Promise<unknown[]> }, wanted = (_payment) => true) {
  return eventually(async () => {
    const payment = dataOf(await trip.events(), 'payment.updated');
    return payment && wanted(payment) && payment;
  });
}
