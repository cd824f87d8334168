import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { App } from './support/app';
import { CLOUDSEARCH } from './support/files';
import { expect, test } from './support/test';

async function openExport(app: App, log = 'cloudsearch-trace') {
  const path = await app.dropLog(log);
  await app.page.getByRole('button', { name: 'Export bug report' }).click();
  const dialog = app.page.getByRole('dialog', { name: 'Export bug report' });
  const total = dialog.getByRole('status').filter({ hasText: 'hidden' });
  await expect(total).toBeVisible();
  const search = dialog.getByRole('searchbox', { name: 'Search the bundle' });
  return { path, dialog, total, search, hits: dialog.getByRole('status', { name: 'Hits' }) };
}

test('Export, then Enter, saves a bundle that reopens with the same verdict', async ({ app, files }) => {
  const { dialog } = await openExport(app);
  await expect(dialog.getByRole('tabpanel', { name: 'report.md' })).toContainText('The aws provider 5.43.0 panicked');
  await app.expectAccessible();

  const zip = files.path('bug.zip');
  await app.answerSaveDialog(zip);
  await app.page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  expect(readFileSync(zip).length).toBeLessThan(250_000);

  await app.drop(zip);
  await expect(app.page.getByRole('tab', { name: /bug\.zip/, selected: true })).toBeVisible();
  const verdict = app.verdict;
  await expect(verdict).toContainText(`panicked in ReadResource for ${CLOUDSEARCH}`);
  await expect(app.page.getByRole('region', { name: 'Goroutines' })).toContainText('resourceDomainRead');
  await app.menu('show-calls');
  await expect(app.page.getByRole('tabpanel').getByRole('row', { selected: true })).toContainText(CLOUDSEARCH);
});

test('a secret shows only once it is selected, and a double click does not write it out', async ({ app }) => {
  const { dialog, search, hits } = await openExport(app);
  const secret = dialog.getByRole('region', { name: 'Hidden values' }).getByRole('row').first();
  await expect(secret).toHaveText('REDACTED_SECRET_1Select to see it');
  const { width } = (await secret.boundingBox())!;
  await secret.dblclick({ position: { x: width - 40, y: 22 }, delay: 100 });
  await expect(secret).toContainText(/REDACTED_SECRET_1.*hunter2/);
  await search.fill('hunter2');
  await expect(hits).toHaveText('In no file');
});

test('the preview follows each choice', async ({ app }) => {
  const { dialog, search, hits } = await openExport(app);
  await search.fill('product-dev');
  await expect(hits).toHaveText('In no file');

  const values = dialog.getByRole('region', { name: 'Hidden values' });
  await values.getByRole('button', { name: /^Other values/ }).click();
  const name = values.getByRole('row').filter({ has: app.page.getByText('product-dev', { exact: true }) });
  await name.hover();
  await name.getByRole('button', { name: /^Unredact/ }).click();
  await expect(hits).toContainText(' of ');
  await values.getByRole('button', { name: 'Hide again' }).click();
  await expect(hits).toHaveText('In no file');

  await search.fill('PendingDeletion>true');
  await expect(hits).toContainText('1 of ');
  await dialog.getByRole('textbox', { name: 'Word to hide' }).fill('pendingdeletion');
  await app.page.keyboard.press('Enter');
  await expect(hits).toHaveText('In no file');

  await search.fill(CLOUDSEARCH);
  await expect(hits).toContainText('1 of ');
  await dialog.getByRole('checkbox', { name: 'Resource and module names' }).check();
  await expect(hits).toHaveText('In no file');

  await dialog.getByRole('checkbox', { name: /Stack trace/ }).uncheck();
  await expect(dialog.getByRole('tab', { name: /panic\.txt/ })).toBeHidden();
  await expect(dialog.getByRole('alert')).toContainText('does not give the same verdict');
  await app.expectAccessible();
});

test('a selected call can be added, and choices outlive the dialog', async ({ app }) => {
  const { dialog } = await openExport(app);
  await dialog.getByRole('checkbox', { name: 'Resource and module names' }).check();
  await app.page.keyboard.press('Escape');
  await app.menu('show-calls');
  await app.page.getByRole('tabpanel').getByRole('row', { selected: true }).click();
  await app.page.keyboard.press('ArrowUp');
  await app.menu('export-bundle');
  await dialog.getByRole('button', { name: 'Selected call' }).click();
  await expect(dialog.getByRole('checkbox', { name: /Added by you/ })).toBeChecked();
  await expect(dialog.getByRole('checkbox', { name: 'Resource and module names' })).toBeChecked();
  await dialog.getByRole('button', { name: 'Remove 1 call' }).click();
  await expect(dialog.getByRole('checkbox', { name: /Added by you/ })).toBeHidden();
});

test('the report can be copied, or taken to the issue form', async ({ app }) => {
  const links = await app.catchLinks();
  const { dialog } = await openExport(app);
  await dialog.getByRole('button', { name: 'Copy Markdown' }).click();
  await expect.poll(() => app.clipboardText()).toContain('## Stack trace');
  await dialog.getByRole('button', { name: 'Open GitHub issue' }).click();
  await expect
    .poll(links)
    .toEqual([expect.stringContaining('/terraform-provider-aws/issues/new?template=00_bug_report.yml')]);
});

test('a save that fails says why, and leaves nothing behind', async ({ app, files }) => {
  const { dialog, path } = await openExport(app);
  const log = readFileSync(path);
  const before = readdirSync(dirname(path));
  const save = dialog.getByRole('button', { name: 'Save zip…' });

  await app.answerSaveDialog(files.path('missing/bug.zip'));
  await save.click();
  await expect(dialog.getByRole('alert')).toContainText('the folder does not exist');
  expect(existsSync(files.path('missing'))).toBe(false);

  await app.answerSaveDialog(path);
  await save.click();
  await expect(dialog.getByRole('alert')).toContainText('it is the log being read');
  expect(readFileSync(path).equals(log)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(before);
});
