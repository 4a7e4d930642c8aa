import type { Locator, Page } from 'playwright-core';

// Steps for an admin's page, in English.

export async function openPolicyTool(page: Page, tool: string): Promise<void> {
  if (!new URL(page.url()).pathname.startsWith('/policy'))
    await page.goto(new URL('/policy', page.url()).href);
  await page.getByRole('navigation', { name: 'Policy tools' }).getByRole('link', { name: tool }).click();
}

/** The input of one grade's hotel cap. `where` is how the rate's row reads. */
export async function capInput(page: Page, where = '一线城市', grade = 'Staff'): Promise<Locator> {
  await openPolicyTool(page, 'Edit draft');
  await page.getByRole('button', { name: /^4\.1 · / }).click();
  return page.getByRole('group', { name: where, exact: true }).getByRole('spinbutton', { name: grade });
}

export async function saveDraft(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Save draft' }).click();
  await page.getByText('You have unsaved changes').waitFor({ state: 'detached' });
}

/** Changes the staff's cap in Beijing, Shanghai, Guangzhou and Shenzhen, and saves the draft. */
export async function editCap(page: Page, yuan: number): Promise<void> {
  await (await capInput(page)).fill(String(yuan));
  await saveDraft(page);
}

/** Gives the back-test's figures by their labels, such as `{ 'Trips affected': '2', 'Would save': … }`. */
export async function runBackTest(page: Page): Promise<Record<string, string>> {
  await openPolicyTool(page, 'Test and publish');
  const panel = page.getByRole('region', { name: 'Back-test' });
  await panel.getByText('Trips replayed').waitFor();
  const figures = await panel.locator('dd').allInnerTexts();
  return Object.fromEntries(
    (await panel.locator('dt').allInnerTexts()).map((name, at) => [name, figures[at]]),
  );
}

/** Effective today. Gives the new version's number. */
export async function publishDraft(page: Page, note = ''): Promise<number> {
  await openPolicyTool(page, 'Test and publish');
  await page.getByLabel('What changed, and why').fill(note);
  const button = page.getByRole('button', { name: /^Publish version/ });
  const version = Number(/\d+/.exec(await button.innerText()));
  await button.click();
  await page.getByRole('heading', { name: `Version ${version} In force` }).waitFor();
  return version;
}
