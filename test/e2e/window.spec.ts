import { appendFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { recorded } from '../unit/support/logs';
import { expect, test } from './support/test';

const record = (text: string) => `2025-03-04T10:00:00.000Z [INFO]  ${text}\n`;

test('the empty window says how to capture a log, and opens the sample and recent files', async ({ app, files }) => {
  const { page } = app;
  await page.getByRole('button', { name: 'Copy the PowerShell command' }).click();
  await expect.poll(() => app.clipboardText()).toContain('$env:TF_LOG = "TRACE"');
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await expect(app.verdict).toContainText('panicked');
  await expect(app.verdict.getByRole('heading', { level: 1 })).toBeFocused();

  await app.drop(files.write('mine.log', record('my own')));
  await expect(app.entries).toContainText('my own');
  await page.keyboard.press('ControlOrMeta+W');
  await page.getByRole('button', { name: 'Open another log' }).click();
  const recent = page.getByRole('button', { name: 'mine.log' });
  await recent.waitFor();
  await app.expectAccessible();
  await recent.click();
  await expect(app.entries).toContainText('my own');
});

test('each dropped or pasted log has a tab that shows how it went and keeps its query', async ({ app, files }) => {
  const { page } = app;
  const tabs = app.tabs;
  await app.drop(files.log('cloudsearch-good'), files.log('cloudsearch-trace'));
  await expect(tabs.nth(0)).toHaveAccessibleName('no failure cloudsearch-good.log');
  await expect(tabs.nth(1)).toHaveAccessibleName('crashed cloudsearch-trace.log');
  await app.paste(record('from the clipboard'));
  await expect(app.entries).toContainText('from the clipboard');

  const search = app.search;
  await page.keyboard.press('Control+Tab');
  await expect(app.entries).toContainText('Terraform version');
  await search.focus();
  await app.paste('level:warn');
  await expect(search).toHaveValue('level:warn');
  await tabs.nth(0).press('ArrowRight');
  await expect(search).toHaveValue('call:944f5262');
  await tabs.nth(2).getByTitle('Close tab').click();
  await tabs.nth(1).press('Delete');
  await expect(tabs).toHaveCount(1);
  await expect(search).toHaveValue('level:warn');
});

test('the run picker starts on the last failure, and finds one run among thousands', async ({ launch, files }) => {
  const healthy = (count: number) => record('Terraform version: 1.9.0').repeat(count);
  const app = await launch(files.write('runs.log', healthy(1500) + recorded('cloudsearch-trace') + healthy(500)));
  const { page } = app;
  await page.getByRole('button', { name: 'Run 1,501 of 2,001 · terraform plan · 1.5.7' }).click();
  await expect(page.getByRole('dialog', { name: 'Runs' }).getByRole('option', { selected: true })).toContainText(
    'panic',
  );
  await app.expectAccessible();
  await page.keyboard.type('1234');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Run 1,234 of 2,001' })).toBeFocused();
  await expect(app.entries.getByRole('row', { selected: true })).toContainText('1234');
  await expect(app.verdict.getByRole('heading', { level: 1 })).not.toContainText('panicked');
});

test('a run that is cut off is never marked as healthy', async ({ app, files }) => {
  const { page } = app;
  const good = recorded('cloudsearch-good');
  const cut = good.slice(0, good.lastIndexOf('\n', good.indexOf('tf_rpc=ReadResource')) + 1);
  await app.drop(files.write('runs.log', cut + good));
  await expect(app.verdict).toContainText('Run 2 of 2 is healthy');
  await expect(app.tabs).toHaveAccessibleName('no verdict runs.log');

  await page.getByRole('button', { name: 'Run 2 of 2' }).click();
  const runs = page.getByRole('dialog', { name: 'Runs' }).getByRole('option');
  await expect(runs.first()).toHaveAccessibleName(/^no verdict Run 1 .* cut off/);
  await expect(runs.last()).toHaveAccessibleName(/^no failure Run 2/);
  await runs.first().click();
  await expect(app.verdict).toContainText('No verdict');

  await app.menu('compare');
  await expect(page.getByRole('combobox', { name: 'Before' }).getByRole('option')).toHaveText([
    'runs.log · run 1 · plan · no verdict',
    'runs.log · run 2 · plan · no failure',
  ]);
});

test('another file of a zip can be picked', async ({ launch, files }) => {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add('plan.log', new TextReader(record('Terraform version: 1.9.0') + record('the plan').repeat(5)));
  await zip.add('apply.log', new TextReader(record('the apply')));
  const app = await launch(files.write('logs.zip', await zip.close()));
  const { page } = app;
  await page.getByRole('button', { name: 'plan.log' }).click();
  await page.getByRole('option', { name: 'apply.log' }).click();
  await expect(app.entries).toContainText('the apply');
  await expect(app.tabs).toHaveCount(1);
});

test('bad input names its cause, and what could be read is shown', async ({ app, files }) => {
  const { page } = app;
  await app.drop(files.folder('a-folder'));
  await expect(page.getByRole('alert')).toContainText(/is a folder/);
  await app.expectAccessible();
  await app.drop(files.write('nothing.log', ''));
  await expect(page.getByRole('alert')).toContainText(/empty/);

  const whole = gzipSync(recorded('cloudsearch-good'));
  await app.drop(files.write('half.log.gz', whole.subarray(0, whole.length / 2)));
  await expect(app.entries).toContainText('Terraform version');
  await expect(page.getByRole('note')).toContainText(/cut/);
  await expect(app.verdict).toContainText('No verdict');
  await expect(app.tabs.last()).toHaveAccessibleName('no verdict half.log.gz');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('a crash in a later run takes over the verdict, and leaves a typed query alone', async ({ launch, files }) => {
  const path = files.log('cloudsearch-good');
  const app = await launch(path);
  const search = app.search;
  await search.fill('level:error');
  appendFileSync(path, recorded('cloudsearch-trace'));
  await expect(app.verdict).toContainText('panicked in ReadResource');
  await expect(search).toHaveValue('level:error');
});

test('a replaced file drops the selection and the query', async ({ launch, files }) => {
  const path = files.log('cloudsearch-trace');
  const app = await launch(path);
  const search = app.search;
  await expect(search).toHaveValue('call:944f5262');
  files.replace(path, record('a new start'));
  await expect(app.entries.getByRole('row')).toHaveText([/a new start/]);
  await expect(app.entries.getByRole('row', { selected: true })).toHaveCount(0);
  await expect(search).toHaveValue('');
});

test('the palette runs commands, and the theme and pane sizes are remembered', async ({ launch, files }) => {
  const path = files.log('cloudsearch-trace');
  const app = await launch(path);
  const { page } = app;
  await expect(app.verdict).toContainText('panicked');
  await page.keyboard.press('ControlOrMeta+/');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Next Error');
  await app.expectAccessible();
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+K');
  await app.expectAccessible();
  await page.keyboard.type('search');
  await page.keyboard.press('Enter');
  await expect(app.search).toBeFocused();
  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('theme dark');
  await page.keyboard.press('Enter');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  const dividerOf = (window: Page) => window.getByRole('separator', { name: 'Resize the lower pane' });
  await dividerOf(page).press('ArrowUp');
  await expect(dividerOf(page)).toHaveAttribute('aria-valuenow', '50');
  await app.electron.close();

  const again = await launch(path);
  await expect(dividerOf(again.page)).toHaveAttribute('aria-valuenow', '50');
  await expect(again.page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
