import type { Locator } from '@playwright/test';
import { expect, test } from './support/test';

/** The text of those elements that are too small for it. */
const clipped = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all
      .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1)
      .map((it) => it.textContent),
  );

test('at 1280 by 720 the log shows ten rows, and function names are whole', async ({ app }) => {
  await app.resize(1280, 720);
  await app.dropLog('cloudsearch-trace');
  await expect(app.verdict).toContainText('Last API reply');
  await expect(app.entries).toContainText('panic: ');
  const row = (await app.entries.getByRole('row', { selected: true }).boundingBox())!;
  expect((await app.entries.boundingBox())!.height / row.height).toBeGreaterThanOrEqual(10);

  await app.dropLog('apply-trace');
  const name = app.page.getByRole('treegrid', { name: 'Stacks' }).getByText('Create.interceptedHandler[...].func8');
  await expect(name).toBeInViewport({ ratio: 1 });
  expect(await clipped(name)).toEqual([]);
});

test('the smallest window shows the culprit, and no table or strip runs over its edge', async ({ app }) => {
  const { page } = app;
  await app.resize(800, 520);
  await app.dropLog('cloudsearch-trace');
  await expect(page.getByRole('option', { name: /panicked/ })).toBeInViewport({ ratio: 1 });
  await app.search.fill('aws');
  await expect(page.getByRole('button', { name: 'Next hit' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Enlarge this pane' })).toBeInViewport({ ratio: 1 });
  await app.search.fill('');

  for (const [command, name] of [
    ['show-calls', 'Calls'],
    ['show-http', 'HTTP exchanges'],
    ['show-problems', 'Problems'],
  ] as const) {
    await app.menu(command);
    await expect(page.getByRole('grid', { name }).getByRole('columnheader').last()).toBeInViewport({ ratio: 1 });
  }
  await app.expectAccessible();
});

test('tabs that do not fit are listed under a button', async ({ launch, files }) => {
  const app = await launch(
    ...[1, 2, 3, 4, 5, 6].map((each) => files.write(`a-rather-long-name-${each}.log`, 'text\n')),
  );
  const { page } = app;
  await app.resize(1000, 720);
  await expect(app.tabs).toHaveCount(6);
  await page.getByRole('button', { name: '6 logs' }).click();
  await app.expectAccessible();
  await page.getByRole('option', { name: 'name-1.log' }).click();
  const active = app.tabs.and(page.getByRole('tab', { selected: true }));
  await expect(active).toContainText('name-1.log');
  await expect(active).toBeInViewport({ ratio: 0.99 });
  for (let closed = 0; closed < 3; closed++) await app.menu('close-tab');
  await expect(app.tabs).toHaveCount(3);
  await expect(page.getByRole('button', { name: /^\d logs/ })).toBeHidden();
});
