import { expect, test } from './support/test';

test('lists problems in groups, obeys the query, and leads to the log', async ({ app }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-trace');
  await page.getByRole('tab', { name: /^Problems/ }).click();
  const pane = page.getByRole('tabpanel', { name: 'Problems' });
  const lost = pane.getByRole('row', { name: 'Plugin did not respond' });
  await expect(pane.getByRole('row').nth(1)).toContainText(/Failure.*set item just set/);
  await expect(pane).toContainText('that healthy runs log too');
  await expect(lost).toHaveCount(1);
  await lost.getByRole('button').click();
  await expect(lost.nth(1)).toBeVisible();
  await app.expectAccessible();

  await page.getByRole('combobox').fill('level:error ');
  await expect(pane.getByRole('row', { name: 'Warning' })).toHaveCount(0);
  await expect(pane.getByRole('row').nth(1)).toContainText('set item just set');

  await page.getByRole('combobox').fill('"account ID not found"');
  await expect(lost).toHaveCount(0);
  await pane.getByRole('row', { name: 'Warning' }).dblclick();
  await expect(page.getByRole('tabpanel', { name: 'Log' }).getByRole('row', { selected: true })).toContainText('WARN');
});

test('lists the chosen run, and leads to one that failed', async ({ app }) => {
  const { page } = app;
  await app.dropLog('read-two-runs');
  await page.getByRole('tab', { name: /^Problems/ }).click();
  const pane = page.getByRole('tabpanel', { name: 'Problems' });
  const failure = pane.getByRole('row', { name: 'Failure' });
  await expect(failure).toBeVisible();
  await page.getByRole('button', { name: 'Run 2 of 2' }).click();
  await page.getByRole('option', { name: 'Run 1' }).click();
  await expect(app.verdict).toContainText('Run 1 of 2 is healthy');
  await expect(pane).toContainText('Only run 1 of 2 is listed');
  await expect(failure).toHaveCount(0);
  await expect(page.getByRole('tab', { name: 'Problems 1', exact: true })).toBeVisible();
  await pane.getByRole('button', { name: 'Show run 2, which failed' }).click();
  await expect(failure).toBeVisible();
});

test('an interrupt is not called a failure', async ({ app }) => {
  await app.dropLog('ctrl-c');
  await app.page.getByRole('tab', { name: /^Problems/ }).click();
  await expect(app.page.getByRole('row', { name: 'The run was interrupted' })).toContainText(/^Interrupt/);
  await expect(app.page.getByRole('row', { name: 'execution halted' })).toContainText(/^Cancelled/);
});
