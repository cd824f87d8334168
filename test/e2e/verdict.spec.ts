import { appendFileSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { App } from './support/app';
import { fixturePath } from './support/files';
import { expect, test } from './support/test';

const titleOf = (app: App) => app.verdict.getByRole('heading', { level: 1 });
const selectedEntry = (page: Page) => page.getByRole('tabpanel', { name: 'Log' }).getByRole('row', { selected: true });

test('names the culprit, and leads to the evidence', async ({ app }) => {
  const { page } = app;
  const opened = await app.catchLinks();
  await app.dropLog('cloudsearch-trace');
  const verdict = app.verdict;
  await expect(titleOf(app)).toHaveText(
    'The aws provider 5.43.0 panicked in ReadResource for module.cloudsearch.aws_cloudsearch_domain.domain',
  );
  await expect(verdict.getByRole('link', { name: 'domain.go:333' })).toBeVisible();

  await verdict.getByRole('button', { name: 'Certain · why?' }).click();
  const evidence = verdict.getByRole('list', { name: 'Evidence' }).getByRole('button').last();
  const line = (await evidence.locator('code').innerText()).replace(/\D/g, '');
  await app.expectAccessible();
  await evidence.click();
  await expect(selectedEntry(page)).toContainText(line);

  await verdict.getByRole('button', { name: '9 other resources failed only because the plugin died' }).click();
  await expect(verdict.getByRole('option')).toHaveCount(9);
  await verdict.getByRole('option').first().click();
  await expect(selectedEntry(page)).toContainText('vertex');

  await verdict.getByRole('link', { name: 'Search known issues' }).click();
  await expect.poll(opened).toEqual([expect.stringMatching(/terraform-provider-aws\/issues\?q=.*resourceDomainRead$/)]);
});

test('gives suspects and a command where the log cannot tell', async ({ app }) => {
  await app.dropLog('same-type-trace');
  const verdict = app.verdict;
  await expect(titleOf(app)).toContainText(/for one of these \d+/);
  await expect(verdict.getByRole('list', { name: 'Suspects' })).toBeVisible();
  await verdict.getByRole('button', { name: /^Next step/ }).click();
  await app.expectAccessible();
  await verdict.getByRole('button', { name: 'Copy' }).first().click();
  await expect.poll(() => app.clipboardText()).toContain('-parallelism=1');

  await app.page.keyboard.press('Escape');
  await expect(app.search).toHaveValue(/^call:/);
  await verdict.getByRole('list', { name: 'Suspects' }).getByRole('button').last().click();
  await expect(selectedEntry(app.page)).toContainText('Plugin did not respond');
  await expect(app.search).toHaveValue('');
  await verdict.getByRole('list', { name: 'Suspects' }).getByRole('button').first().click();
  await expect(app.search).toHaveValue(/^call:/);
});

test('marks a type that is only inferred, and says whose code raised the panic', async ({ app }) => {
  await app.dropLog('aws-read-set-item-no-address');
  await expect(titleOf(app)).toContainText('for an aws_cloudsearch_domain type inferred');
  await app.verdict.getByRole('button', { name: 'Raised in the plugin SDK' }).click();
  await expect(app.page.getByRole('dialog')).toContainText('Report it to hashicorp/terraform-provider-aws');
});

test('warns of changes that were cut off', async ({ app }) => {
  await app.dropLog('apply-trace');
  await expect(app.verdict.getByRole('alert')).toContainText('may now exist in the cloud but not in the state');
  await app.expectAccessible();

  await app.verdict.getByRole('button', { name: /^and \d more/ }).click();
  await expect(app.verdict.getByRole('option').last()).toContainText('no acceptance found, but may exist');
  await app.verdict.getByRole('option', { name: 'endpoint[0] accepted by the API' }).click();
  await expect(app.page.getByRole('search')).toContainText(
    'entries of ApplyResourceChange aws_ssm_parameter.endpoint[0]',
  );
  await expect(app.entries).toContainText('200 PutParameter');
});

test('shows what changed in an inconsistent result', async ({ app }) => {
  await app.dropLog('atlas-inconsistent-result-after-apply');
  await expect(app.verdict.getByRole('list', { name: 'Changed attributes' })).toContainText(
    '.ip_addresses.services.clusters new element 0 has appeared',
  );
});

test('going to a line of another call takes the selected call’s query away', async ({ app }) => {
  await app.dropLog('read-console');
  await expect(app.search).toHaveValue(/^call:/);
  await app.menu('go-to-line');
  await app.page.getByRole('textbox', { name: 'Go to line' }).fill('150');
  await app.page.keyboard.press('Enter');
  await expect(app.search).toHaveValue('');
  await expect(app.entries).toBeFocused();
});

test('moves between failures', async ({ app, files }) => {
  const [first, second] = ['onelogin-apply-nil-in-client-sdk', 'atlas-apply-interface-conversion'].map((name) =>
    readFileSync(files.log(name), 'utf8'),
  );
  await app.drop(files.write('two.log', `${first}\n${second}`));
  await expect(app.verdict).toContainText('Failure 1 of 2');
  const title = await titleOf(app).innerText();
  await app.page.getByRole('button', { name: 'Next failure' }).click();
  await expect(app.verdict).toContainText('Failure 2 of 2');
  await expect(titleOf(app)).toContainText(title.includes('onelogin') ? 'mongodbatlas' : 'onelogin');
});

test('calls a run healthy only if the log holds its end', async ({ app, files }) => {
  const text = readFileSync(await app.dropLog('cloudsearch-good'), 'utf8');
  await expect(titleOf(app)).toHaveText('This run is healthy');
  await expect(app.verdict).toContainText(/\d+ calls/);
  await app.expectAccessible();
  await app.drop(
    files.write('cut.log', text.slice(0, text.lastIndexOf('\n', text.indexOf('tf_rpc=ReadResource')) + 1)),
  );
  await expect(titleOf(app)).toHaveText('No verdict: the log stops before the run ends');
});

test('claims nothing for a run that is still being written', async ({ app, files }) => {
  const lines = readFileSync(files.log('cloudsearch-good'), 'utf8').split(/(?<=\n)/);
  const path = files.write('live.log', lines.slice(0, -2000).join(''));
  await app.drop(path);
  await expect(titleOf(app)).toContainText('No verdict');
  appendFileSync(path, lines.slice(-2000, -1500).join(''));
  await expect(titleOf(app)).toHaveText('Still running: no failure so far');
  appendFileSync(path, lines.slice(-1500).join(''));
  await expect(titleOf(app)).toHaveText('This run is healthy');
});

test('points out throttling in a healthy run', async ({ app }) => {
  await app.dropLog('throttled');
  await app.verdict.getByRole('button', { name: /^Throttled \d+ times/ }).click();
  await expect(app.page.getByRole('tabpanel', { name: 'Time' })).toBeVisible();
});

test('says that a bundle is trimmed, and marks an interrupt apart from a failure', async ({ app }) => {
  await app.drop(fixturePath('bundle-v1.zip'));
  await expect(app.verdict).toContainText('Trimmed for a bundle');
  await app.dropLog('ctrl-c');
  await expect(app.tabs.last()).toHaveAccessibleName('interrupted ctrl-c.log');
  await expect(app.page.getByRole('listbox', { name: 'gRPC calls' })).toHaveAccessibleDescription(/Interrupted at/);
  await expect(app.verdict).not.toContainText('Trimmed');
});
