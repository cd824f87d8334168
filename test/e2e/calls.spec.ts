import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test } from './support/test';

test('the table sorts, obeys the query and shares the selection', async ({ app }) => {
  const { page } = app;
  await app.dropLog('apply-trace');
  const onTimeline = page.getByRole('listbox', { name: 'gRPC calls' }).getByRole('option');
  await expect(onTimeline).toHaveAccessibleName(/^ApplyResourceChange .*panicked/);
  await app.menu('show-calls');
  const table = page.getByRole('grid', { name: 'Calls' });
  await expect(table.getByRole('row', { selected: true })).toContainText('panicked');

  const story = page.getByRole('region', { name: 'Story of the resource' });
  await expect(story.getByRole('button').first()).toContainText('ValidateResourceConfig');
  await expect(story.getByRole('button').last()).toContainText(/ApplyResourceChange.*panicked/);
  await app.expectAccessible();

  await table.getByRole('button', { name: 'Status' }).click();
  await expect(table.getByRole('row').nth(1)).toContainText('panicked');
  await story
    .getByRole('button', { name: /^PlanResourceChange/ })
    .first()
    .click();
  await expect(onTimeline).toHaveAccessibleName(/^PlanResourceChange/);
  await expect(onTimeline).toBeInViewport();
  await expect(table.getByRole('row', { selected: true })).toContainText('PlanResourceChange');

  const query = app.search;
  await query.fill('rpc:ConfigureProvider');
  await expect(table.getByRole('row').nth(1)).toContainText('ConfigureProvider');
  await expect(table.getByRole('row', { name: /ResourceChange/ })).toHaveCount(0);
  await query.fill('type:nothing');
  await expect(page.getByRole('tabpanel', { name: 'Calls' })).toContainText('No call matches');
});

test('the menu saves the calls as CSV and as a Chrome trace', async ({ app, files }) => {
  await app.dropLog('cloudsearch-trace');
  await app.page.getByRole('option', { name: /panicked/ }).waitFor();
  async function save(command: 'export-csv' | 'export-trace', name: string) {
    await app.answerSaveDialog(files.path(name));
    await app.menu(command);
    await expect(app.page.getByText(`Saved ${name}`)).toBeVisible();
    return readFileSync(files.path(name), 'utf8');
  }

  const rows = csvParse(await save('export-csv', 'calls.csv'));
  expect(rows.filter((row) => row.status === 'panicked')).toMatchObject([
    { rpc: 'ReadResource', address: 'module.cloudsearch.aws_cloudsearch_domain.domain' },
  ]);
  const { traceEvents } = JSON.parse(await save('export-trace', 'trace.json'));
  expect(traceEvents.filter((event: { ph: string }) => event.ph === 'X')).toHaveLength(rows.length);
});

test('a search by address says that calls of no proven resource are left out', async ({ app }) => {
  await app.dropLog('apply-trace');
  await expect(app.page.getByRole('listbox', { name: 'gRPC calls' }).getByRole('option')).toHaveAccessibleName(
    /panicked/,
  );
  await app.menu('show-calls');
  const note = app.page.getByText('The resource may have made other calls');
  await expect(app.page.getByRole('grid', { name: 'Calls' })).toBeVisible();
  await expect(note).toBeHidden();
  await app.page.getByRole('combobox', { name: 'Search' }).fill('addr:aws_ssm_parameter.endpoint[1] ');
  await expect(note).toBeVisible();
  await app.expectAccessible();
});
