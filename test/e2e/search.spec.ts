import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { CLOUDSEARCH } from './support/files';
import { expect, test } from './support/test';

test('a query is completed, counted and highlighted, and a bad one says why', async ({ launch, files }) => {
  const path = files.log('cloudsearch-trace');
  const app = await launch(path);
  const { page } = app;
  const bar = app.search;
  await expect(bar).toHaveValue('call:944f5262');
  await expect(page.getByRole('search')).toContainText(`entries of ReadResource ${CLOUDSEARCH}`);
  await bar.fill('call:#0');
  await expect(page.getByRole('search')).toContainText('entries of GetProviderSchema');

  await page.keyboard.press('ControlOrMeta+F');
  await page.keyboard.type('level:err');
  await expect(page.getByRole('option', { name: 'level:error' })).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.type('"did not respond"');
  await expect(bar).toHaveValue('level:error "did not respond"');
  const count = readFileSync(path, 'utf8').match(/\[ERROR\].*did not respond/g).length;
  await expect(page.getByText(new RegExp(`^${count} of [\\d,]+ entries`))).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Log' }).locator('mark').first()).toHaveText('did not respond');

  await bar.fill('/(a/');
  await expect(page.getByRole('search').getByRole('alert')).toContainText('not a valid regular expression');
  await expect(page.getByRole('search').getByRole('alert')).toBeInViewport({ ratio: 1 });
  await bar.fill('/(.*.*)*#$/');
  await expect(page.getByRole('search').getByRole('alert')).toContainText('takes too long', { timeout: 30_000 });
  await bar.press('Escape');
  await expect(bar).toHaveValue('');
});

test('a growing log gains its verdict, and a rewritten or deleted one is noticed', async ({ launch, files }) => {
  const bytes = readFileSync(files.log('cloudsearch-trace'));
  const crash = bytes.indexOf('panic: ');
  const cuts = [100_001, crash - 20_000, crash + 4, crash + 700, bytes.length];
  const path = files.write('live.log', bytes.subarray(0, cuts[0]));
  const app = await launch(path);
  const { page } = app;
  const verdict = app.verdict;
  const entries = page.getByText(/[\d,]+ entries$/).first();
  await expect(entries).toBeVisible();

  for (const [at, cut] of cuts.slice(1).entries()) {
    const before = await entries.innerText();
    appendFileSync(path, bytes.subarray(cuts[at], cut));
    await expect(entries).not.toHaveText(before);
    if (cut < crash) await expect(verdict).not.toContainText('panicked');
  }
  await expect(verdict).toContainText('panicked in ReadResource');
  await expect(verdict).toContainText('module.cloudsearch.aws_cloudsearch_domain.domain');

  files.replace(path, readFileSync(files.log('cloudsearch-good')));
  await expect(page.getByText('truncated or replaced')).toBeVisible();
  await expect(verdict).not.toContainText('panicked');
  rmSync(path);
  await expect(page.getByText('has been deleted')).toBeVisible();
});

test('the culprit of a large run is selected once its calls are built', async ({ launch, files }) => {
  const text = readFileSync(files.log('cloudsearch-trace'), 'utf8');
  const filler = '2027-01-02T13:53:01.000Z [TRACE] nothing to see\n'.repeat(150_000);
  const app = await launch(files.write('large.log', text.replace('\n', `\n${filler}`)));
  const { page } = app;
  await expect(app.search).toHaveValue('call:944f5262');
  await expect(page.getByRole('listbox', { name: 'gRPC calls' }).getByRole('option')).toHaveAccessibleName(
    /aws_cloudsearch_domain\.domain/,
  );
});

test('a mistyped filter is offered its correction in each pane', async ({ launch, files }) => {
  const app = await launch(files.log('cloudsearch-trace'));
  await expect(app.search).toHaveValue('call:944f5262');
  await app.search.fill('levl:error');
  const correction = app.page.getByRole('button', { name: 'level:error' });
  for (const pane of ['Calls', 'HTTP', 'Problems', 'Log']) {
    await app.page.getByRole('tab', { name: new RegExp(`^${pane}`) }).click();
    await expect(app.page.getByRole('tabpanel', { name: pane }).filter({ has: correction })).toBeVisible();
  }
  await correction.click();
  await expect(app.entries).toContainText('ERROR');
});

test('addr: says that it lists only proven calls, and leads to the rest', async ({ app }) => {
  await app.dropLog('apply-trace');
  await app.search.fill('addr:aws_ssm_parameter.endpoint[1] ');
  const more = app.page.getByRole('button', { name: 'Show the lines that name it' });
  await expect(more).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  await more.click();
  await expect(app.search).toHaveValue('aws_ssm_parameter.endpoint[1] ');
});
