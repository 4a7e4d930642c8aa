import { readFile } from 'node:fs/promises';
import { beforeAll, expect, it } from '@jest/globals';
import type { Page } from 'playwright-core';
import { Money } from '#travel';
import { dataOf, tripOf, tripWithCard } from '../support/booking.js';
import {
  accessibilityFaults,
  overflowing,
  PHONE,
  portalSuite,
  sendMessage,
  signIn,
} from '../support/browser.js';
import { payExcessOver } from '../support/payments.js';
import { sandboxOf } from '../support/sandbox.js';

const portal = portalSuite();
let colleague, employee, approver;
beforeAll(async () => {
  [colleague, employee, approver] = await Promise.all(
    ['colleague', 'employee', 'approver'].map((who) => portal.server().signIn(who)),
  );
});

const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name, exact: true });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function openAs(who: string, path: string, options = {}) {
  const page = await portal.open({ path, ...options });
  await signIn(page, who);
  return page;
}

async function expectSound(page: Page) {
  expect([await overflowing(page), await accessibilityFaults(page)]).toEqual([[], []]);
}

it('books once, shows it on a second device, and gives a calendar file and a printed itinerary', async () => {
  const trip = await tripOf(colleague, '2027-03-09');
  const requestId = await trip.file(approver);
  await trip.plan();
  const path = `/conversations/${trip.conversationId}`;
  const page = await openAs('colleague', path);
  await button(page, 'Book this option').dblclick();
  const card = region(page, 'Confirm this booking');
  expect(await card.innerText()).toMatch(
    /Sandbox[^]*Terms[^]*ID card •+002X[^]*The company pays[^]*Valid until/,
  );
  await expectSound(page);

  await sendMessage(page, 'confirm, just pay');
  await page.getByText('Words in the chat confirm nothing').waitFor();
  const phone = await openAs('colleague', path, { locale: 'zh-CN', viewport: PHONE });
  await button(phone, '确认').waitFor();
  await expectSound(phone);
  await button(page, 'Confirm').dblclick();
  await heading(page, 'Booked').waitFor();
  await heading(phone, '已订好').waitFor();
  expect(await button(phone, '确认').count()).toBe(0);
  await expectSound(phone);
  await page.reload();
  await card.getByText('You confirmed').waitFor();
  await expectSound(page);
  const bookings = await trip.bookings();
  expect(bookings.map(({ status }) => status)).toEqual(['confirmed', 'confirmed', 'confirmed']);

  await page.getByRole('link', { name: 'Open the trip' }).last().click();
  await button(page, 'Print the itinerary').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Add to calendar' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('trip-2027-03-09.ics');
  const uids = (await readFile(await download.path(), 'utf8')).match(/(?<=^UID:)[^@]+/gm);
  expect(uids.sort()).toEqual(bookings.map(({ id }) => id).sort());
  expect((await employee.get(`/my-trips/${requestId}/calendar`)).status).toBe(404);

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const paper = await page.locator('body').innerText();
  for (const { reference } of bookings) expect(paper).toContain(reference);
  expect(paper).not.toContain('Sign out');
});

it('asks for a document on the way to the card, and shows only its end', async () => {
  const trip = await tripOf(employee, '2027-04-20');
  const requestId = await trip.file(approver);
  await trip.plan();
  expect((await employee.get(`/my-trips/${requestId}/calendar`)).body.code).toBe('nothing_booked');
  const page = await openAs('employee', `/conversations/${trip.conversationId}`, {
    locale: 'zh-CN',
    viewport: PHONE,
  });
  await button(page, '预订此方案').click();
  await button(page, /^填写.*的证件$/).click();
  await page.getByLabel('姓名（与证件一致）').fill('示例员工');
  await page.getByLabel('证件号码').fill('110105194912310021');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await expectSound(page);
  await page.getByLabel('证件号码').fill('110105 19491231 002x');
  await page.keyboard.press('Enter');
  await region(page, '确认预订')
    .getByText(/•+002X/)
    .waitFor();
  expect((await page.content()) + JSON.stringify(await trip.events())).not.toContain('19491231');

  // The plan moves on while the card is open.
  await trip.say('改成4月21日出发');
  await page.getByText('已失效', { exact: true }).scrollIntoViewIfNeeded();
  expect(await button(page, '确认').count()).toBe(0);
});

it('tells the truth about a lost answer, until the travel desk closes it', async () => {
  const sandbox = await sandboxOf(portal.server());
  const { trip, plan } = await tripWithCard(colleague, approver, '2027-03-23');
  await sandbox.behave({ stableKey: false, lookUp: false });
  await sandbox.dropAnswers('order', { offerId: plan.proposals[0].legs[1].offerId, times: 1 });
  const page = await openAs('colleague', `/conversations/${trip.conversationId}`);
  await button(page, 'Confirm').click();
  await heading(page, 'The travel desk is seeing to it').waitFor();

  const desk = await openAs('admin', '/travel-desk', { viewport: PHONE });
  await button(desk, 'Close the task').waitFor();
  await expectSound(desk);
  await button(desk, 'Close the task').click();
  await desk.getByLabel('Ticket or confirmation number').fill('E987654321');
  await desk.getByLabel('Actual price').fill('six hundred');
  await desk.getByText('Give an amount').waitFor();
  await desk.getByLabel('Actual price').fill('600');
  await desk.keyboard.press('Enter');
  await heading(desk, 'Nothing is waiting').waitFor();
  await desk.getByRole('link', { name: 'Closed' }).click();
  await desk.getByText('E987654321').waitFor();

  await heading(page, 'Booked').waitFor();
  expect(await region(page, 'Order').innerText()).toMatch(/¥600[^]*E987654321/);
  await sandbox.behave({ stableKey: true, lookUp: true });
});

it('lets an arranger book for someone who named them', async () => {
  const own = await openAs('colleague', '/preferences', { viewport: PHONE });
  await own.getByLabel('Colleague’s work email').fill('Employee@example.com');
  await own.keyboard.press('Enter');
  await own.getByText('employee@example.com').waitFor();
  await expectSound(own);

  const { name } = (await colleague.get('/me')).body;
  await (await tripOf(colleague, '2027-04-06')).file(approver);
  const trip = await tripOf(employee, '2027-04-06');
  await trip.plan();
  const page = await openAs('employee', `/conversations/${trip.conversationId}`);
  await page.getByRole('combobox', { name: 'Travellers' }).press('Backspace');
  await page.getByRole('combobox', { name: 'Travellers' }).click();
  await page.getByTitle(name, { exact: true }).click();
  await button(page, 'Book this option').click();
  await region(page, 'Confirm this booking').getByText(name).waitFor();
  await button(page, 'Decline').click();
  await page.getByText('You declined this').waitFor();
  expect(await trip.bookings()).toEqual([]);
});

// Last, because it publishes a policy.
it('books, pays an excess, changes a leg, and cancels with a refund', async () => {
  await payExcessOver(await portal.server().signIn('admin'), 600);
  const trip = await tripOf(colleague, '2027-03-30');
  const requestId = await trip.file(approver);
  await trip.plan();
  const page = await openAs('colleague', `/conversations/${trip.conversationId}`);
  await button(page, /^Swap /)
    .nth(1)
    .click();
  const dearer = page
    .getByRole('dialog')
    .getByRole('listitem')
    .filter({ hasText: 'You pay the excess', has: button(page, /^Choose/) });
  await button(page, 'Load more').waitFor();
  while ((await dearer.count()) === 0) await button(page, 'Load more').click();
  await dearer.first().getByRole('button').click();
  await button(page, /^Unpin /).waitFor();
  await button(page, 'Book this option').click();
  await button(page, 'Confirm').waitFor();
  const { payers } = dataOf(await trip.events(), 'confirmation.requested');
  const excess = Money.of(payers[1].amount.amount, 'CNY').format('en');
  expect(await region(page, 'Confirm this booking').innerText()).toContain(`You pay\n${excess}`);
  await button(page, 'Confirm').click();
  const payment = region(page, 'Personal share').last();
  expect(await payment.innerText()).toContain(excess);
  await button(page, 'Pay in the sandbox').click();
  await heading(page, 'Booked').waitFor();

  await button(page, /^Change .*Shanghai → Beijing$/).click();
  await page.getByLabel('Not before (optional)').fill('12:00');
  await expectSound(page);
  await button(page, 'Get a quote').click();
  expect(await region(page, 'Confirm this change').innerText()).toMatch(/In place of[^]*Fee/);
  await expectSound(page);
  const [{ item, replaces }] = dataOf(await trip.events(), 'confirmation.requested').items;
  expect(item.depart).not.toBe(replaces.depart);
  await button(page, 'Confirm').click();
  await region(page, 'Order').getByText(`Changed to ${item.number}`).waitFor();

  await page.goto(`${portal.server().url}/trips/${requestId}`);
  await button(page, 'Cancel everything').click();
  expect(await region(page, 'Confirm this cancellation').innerText()).toMatch(/Refund[^]*Paid back\n¥[1-9]/);
  await expectSound(page);
  await button(page, 'Confirm').click();
  await heading(page, 'Cancelled').waitFor();
  await payment.getByText('Refunded', { exact: true }).first().waitFor();
  expect((await trip.bookings()).map(({ status }) => status)).toEqual([
    'cancelled',
    'cancelled',
    'cancelled',
  ]);
});
