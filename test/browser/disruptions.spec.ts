import { expect, it } from '@jest/globals';
import { tripWithCard } from '../support/booking.js';
import { accessibilityFaults, overflowing, PHONE, portalSuite, signIn } from '../support/browser.js';

const portal = portalSuite();

it('stages a cancellation on the trip’s page, and changes to the flight that is offered', async () => {
  const [colleague, approver] = await Promise.all(['colleague', 'approver'].map(portal.server().signIn));
  const wishes = '坐飞机，3月9日下午3点到5点在陆家嘴开会';
  const { trip, requestId, card } = await tripWithCard(colleague, approver, '2027-03-09', { wishes });
  await trip.answer(card);
  await trip.settled();

  const page = await portal.open({ path: `/trips/${requestId}`, viewport: PHONE });
  await signIn(page, 'colleague');
  const expectSound = async () =>
    expect([await overflowing(page), await accessibilityFaults(page)]).toEqual([[], []]);
  const stage = async (flight: RegExp, what: string) => {
    await page.getByRole('button', { name: flight }).click();
    await page.getByRole('menuitem', { name: what }).click();
    await page.getByRole('menu').waitFor({ state: 'hidden' });
  };
  await stage(/^Simulate .* Shanghai → Beijing$/, 'A delay of 15 minutes');
  await page.getByText('no alarm was raised').waitFor();
  await expectSound();

  await stage(/^Simulate .* Beijing → Shanghai$/, 'The flight is cancelled');
  const news = page.getByRole('region', { name: /is reported cancelled$/ });
  await news.getByText('is ready to confirm').waitFor();
  expect((await news.boundingBox())?.y).toBeGreaterThan(0);
  await expectSound();
  await page.getByRole('button', { name: 'Decline', exact: true }).click();
  await page.getByRole('button', { name: 'Quote the change again' }).click();
  await page.getByRole('button', { name: 'Confirm', exact: true }).click();
  await page
    .getByText(/^Changed to /)
    .first()
    .waitFor();
  expect(await page.getByRole('button', { name: 'Quote the change again' }).count()).toBe(0);
});
