import type { Page } from '@playwright/test';
import { recorded } from '../unit/support/logs';
import { expect, test } from './support/test';

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Compare runs' });
const pendingDeletion = (page: Page) =>
  dialogOf(page)
    .getByRole('row', { name: /^PendingDeletion/ })
    .getByRole('cell');

test('a good log against a bad one leads straight to the value that changed', async ({ app, files }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-trace');
  await expect(app.verdict).toContainText('aws_cloudsearch_domain.domain');
  await app.menu('compare');
  const dialog = dialogOf(page);
  await expect(dialog).toContainText('There is no other run to compare with');
  await app.answerOpenDialog(files.log('cloudsearch-good'));
  await dialog.getByRole('button', { name: 'Open another log…' }).click();

  await expect(pendingDeletion(page)).toHaveText(['false in every item', 'true']);
  await expect(dialog.getByRole('row', { selected: true })).toContainText(/cloudsearch_domain\.domain.*ok.*panicked/);
  await expect(dialog.getByRole('region', { name: 'Versions' })).toContainText('aws 5.43.0 in both');
  await app.expectAccessible();

  await dialog.getByRole('button', { name: 'Swap runs' }).click();
  await expect(pendingDeletion(page)).toHaveText(['true', 'false in every item']);
  await dialog.getByRole('table', { name: 'DescribeIndexFields' }).getByRole('button', { name: 'Before: 200' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('tab', { name: /cloudsearch-trace/ })).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('region', { name: 'Exchange' })).toContainText('DescribeIndexFields');
});

test('two runs of one file are compared, with the version that changed', async ({ app, files }) => {
  const { page } = app;
  const upgraded = recorded('cloudsearch-trace').replaceAll('5.43.0', '5.44.0');
  await app.drop(files.write('both.log', recorded('cloudsearch-good') + upgraded));
  await expect(app.verdict).toContainText('aws_cloudsearch_domain.domain');
  await app.menu('compare');
  await expect(pendingDeletion(page)).toHaveText(['false in every item', 'true']);
  await expect(dialogOf(page)).toContainText('aws changed from 5.43.0 to 5.44.0');

  await dialogOf(page).getByRole('grid', { name: 'Calls that differ' }).press('ArrowDown');
  await expect(dialogOf(page).getByRole('row', { selected: true })).toContainText('cut off');
  await expect(dialogOf(page).getByRole('region', { name: 'API replies' })).not.toContainText('cloudsearch');
});

test('the dialog is gone as soon as Escape is pressed, whatever key comes next', async ({ app, files }) => {
  const { page } = app;
  await app.drop(files.log('cloudsearch-good'), files.log('cloudsearch-trace'));
  await expect(app.verdict).toContainText('panicked');
  await app.menu('compare');
  // In one task with the next key, which is sooner than any hand.
  await dialogOf(page).evaluate(async (dialog: HTMLDialogElement) => {
    dialog.requestClose();
    await Promise.resolve();
    dispatchEvent(
      new KeyboardEvent('keydown', { key: 'w', [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']: true }),
    );
  });
  await expect(app.verdict).toContainText('healthy');
  await expect(dialogOf(page)).toHaveCount(0);
});

test('a second log that cannot be read is named, and leaves no dialog behind', async ({ app, files }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-trace');
  await page.getByRole('button', { name: 'Compare…' }).click();
  await app.answerOpenDialog(files.folder('logs'));
  await dialogOf(page).getByRole('button', { name: 'Open another log…' }).click();
  await expect(dialogOf(page)).toContainText('No run could be read from logs');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+W');
  await expect(app.verdict).toContainText('panicked');
  await expect(dialogOf(page)).toHaveCount(0);
});

test('with no related run open, the user chooses, or opens one for the log they came from', async ({ app, files }) => {
  await app.drop(files.log('api-403'), files.log('throttled'), files.log('ctrl-c'));
  await expect(app.verdict).toContainText('cut off');
  await app.menu('compare');
  const dialog = dialogOf(app.page);
  await expect(dialog).toContainText('Choose the run to compare with');
  await app.expectAccessible();
  await dialog.getByLabel('Before').selectOption({ index: 2 });
  await expect(dialog.getByRole('row', { name: /ApplyResourceChange/ }).first()).toContainText('not made');

  await app.answerOpenDialog(files.log('terragrunt-trace'));
  await dialog.getByRole('button', { name: 'Open another log…' }).click();
  await expect(dialog.getByLabel('After').locator(':checked')).toContainText('terragrunt-trace');
  await expect(dialog.getByLabel('Before').locator(':checked')).toContainText('ctrl-c');

  await dialog.getByLabel('Before').selectOption({ index: 0 });
  await expect(dialog.getByRole('table', { name: 'GetRole' })).toContainText(/AccessDenied.*RoleName/);
});

test('a call whose address one log does not prove is unmatched, and paired by its request', async ({ app, files }) => {
  await app.drop(files.log('provider-sigkill'), files.log('terragrunt-trace'));
  await expect(app.verdict).toContainText('panicked');
  await app.menu('compare');
  const dialog = dialogOf(app.page);
  await expect(dialog.getByRole('row', { selected: true })).toContainText(/batch jobs.*can’t tell.*panicked/);
  await expect(dialog).toContainText('began with the same request');
});
