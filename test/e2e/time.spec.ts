import { expect, test } from './support/test';

test('a throttled run explains itself, and leads to the calls and replies', async ({ app }) => {
  const { page } = app;
  await app.dropLog('throttled');
  await page.getByRole('listbox', { name: 'gRPC calls' }).waitFor();
  await app.menu('show-time');
  const pane = page.getByRole('tabpanel', { name: 'Time' });
  await expect(pane).toContainText('The API throttled IAM GetRole 8 times');
  await app.expectAccessible();

  const firstOf = (name: string) => pane.getByRole('region', { name }).getByRole('button').first();
  await expect(firstOf('By resource type')).toContainText('aws_iam_role');
  await firstOf('Slowest calls').click();
  await expect(page.getByRole('option', { name: /^ReadResource .*aws_iam_role/ })).toBeInViewport();
  await firstOf('Retries and throttling').click();
  await expect(page.getByRole('tabpanel', { name: 'HTTP' })).toContainText('GetRole');
});

test('a hung run names its stuck calls, and a log with no clock says that it has none', async ({ app }) => {
  const { page } = app;
  const pane = page.getByRole('tabpanel', { name: 'Time' });
  await app.dropLog('provider-sigquit');
  await page.getByRole('listbox', { name: 'gRPC calls' }).waitFor();
  await app.menu('show-time');
  await expect(pane).toContainText(/(?:was|were) cut off: .*ReadResource/);

  await app.dropLog('cloudsearch-console');
  await expect(page.getByRole('listbox', { name: 'gRPC calls' })).toHaveAccessibleDescription(/order/);
  await app.menu('show-time');
  await expect(pane).toContainText('No call was logged with its time');
});

test('a reopened bundle gives no totals', async ({ app, files }) => {
  const zip = files.path('bug.zip');
  await app.dropLog('cloudsearch-good');
  await expect(app.verdict).toContainText('healthy');
  await app.answerSaveDialog(zip);
  await app.menu('export-bundle');
  await app.page.getByRole('button', { name: /^Save/ }).click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.drop(zip);
  await expect(app.page.getByRole('tab', { name: /bug\.zip/ })).toHaveAttribute('aria-selected', 'true');
  await app.page.getByRole('listbox', { name: 'gRPC calls' }).waitFor();
  await app.menu('show-time');
  const pane = app.page.getByRole('tabpanel', { name: 'Time' });
  await expect(pane).toContainText('This log was trimmed');
  await expect(pane.getByRole('region')).toHaveText([/^Slowest calls/]);
});
