import { appendFileSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

const record = (text: string, level = 'INFO') => `2025-03-04T10:00:01.250+0200 [${level}] ${text}\n`;
const numbered = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => record(`entry ${from + at};`)).join('');

function logPane(page: Page) {
  const list = page.getByRole('treegrid', { name: 'Log entries' });
  return {
    list,
    row: (text: string | RegExp) => list.getByRole('row').filter({ hasText: text }),
    selected: list.getByRole('row', { selected: true }),
    search: page.getByRole('combobox', { name: 'Search' }),
    async goToLine(line: number) {
      await page.keyboard.press('ControlOrMeta+G');
      await page.getByRole('textbox', { name: 'Go to line' }).fill(String(line));
      await page.keyboard.press('Enter');
    },
  };
}

test('reaches every entry of 30 million lines, and steps through them exactly', async ({ launch, files }) => {
  const { page } = await launch(files.write('tall.log', `${'x\n'.repeat(29_999_999)}the last\n`));
  const { list, row, selected, goToLine } = logPane(page);
  await expect(list).toHaveAttribute('aria-rowcount', '30000000', { timeout: 90_000 });
  await list.press('End');
  await expect(row('the last')).toBeInViewport({ ratio: 0.9 });
  await expect(selected).toContainText('30000000');

  await goToLine(20_000_001);
  await expect(selected).toContainText('20000001');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp']) await list.press(key);
  await expect(selected).toContainText('20000003');

  const top = async () => (await selected.boundingBox())!.y;
  const before = await top();
  await list.hover();
  await page.mouse.wheel(0, 37);
  await expect.poll(top).toBe(before - 37);
  expect(await list.getByRole('row').count()).toBeLessThan(60);

  const box = (await list.boundingBox())!;
  await page.mouse.move(box.x + box.width - 6, box.y + box.height * 0.63);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 6, box.y - 20, { steps: 5 });
  await page.mouse.up();
  await expect(row(/^1 /)).toBeInViewport();
});

test('entries expand, wrap, and show more of what is long', async ({ launch, files }) => {
  const content = record(`long ${'word '.repeat(100)}`) + record(`reply: body=${'x'.repeat(30_000)}END code=7`);
  const app = await launch(files.write('long.log', content));
  const { list, row } = logPane(app.page);
  const height = async () => (await row('long word').boundingBox())!.height;
  expect(await height()).toBe(20);
  await app.page.getByRole('button', { name: 'Wrap' }).click();
  await expect.poll(height).toBeGreaterThan(40);

  await row('reply').getByTitle('Expand').click();
  await expect(list.getByRole('term')).toHaveText(['body', 'code']);
  await expect(list).not.toContainText('END');
  await app.expectAccessible();
  await list.getByRole('button', { name: 'Show more' }).press('Enter');
  await expect(list).toContainText('END');
  await list.press('End');
  const top = async () => (await row('reply').boundingBox())!.y;
  const before = await top();
  await list.press('ArrowDown');
  await expect.poll(top).toBe(before - 20);
  await list.press('ArrowLeft');
  await expect(list.getByRole('term')).toHaveCount(0);
});

test('text is copied as selected, and an entry as logged', async ({ launch, files }) => {
  const app = await launch(files.write('copy.log', numbered(1, 3) + record('<b>bold</b>: key=value')));
  const { list, row } = logPane(app.page);
  await row('<b>bold</b>').click();
  await list.press('ControlOrMeta+C');
  await expect.poll(() => app.clipboardText()).toBe(record('<b>bold</b>: key=value').trimEnd());

  const [first, last] = [
    await list.getByText('entry 1;').boundingBox(),
    await list.getByText('entry 2;').boundingBox(),
  ];
  await app.page.mouse.move(first!.x + 1, first!.y + 8);
  await app.page.mouse.down();
  await app.page.mouse.move(last!.x + last!.width + 20, last!.y + 8, { steps: 3 });
  await app.page.mouse.up();
  await app.page.keyboard.press('ControlOrMeta+C');
  await expect.poll(() => app.clipboardText()).toMatch(/^entry 1;\n2 10:00:01.250 INFO core +entry 2;$/);

  await app.answerContextMenu('Copy Entry');
  await row('entry 3;').click({ button: 'right' });
  await expect.poll(() => app.clipboardText()).toBe(record('entry 3;').trimEnd());
});

test('selected text outlasts scrolling', async ({ launch, files }) => {
  const app = await launch(files.write('copy.log', numbered(1, 400)));
  const { list } = logPane(app.page);
  await list.getByText('entry 1;').dblclick({ position: { x: 5, y: 8 } });
  await app.page.mouse.wheel(0, 4000);
  await list.getByText('entry 205;').click({ modifiers: ['Shift'] });
  await app.page.keyboard.press('ControlOrMeta+C');
  await expect.poll(async () => (await app.clipboardText()).split('\n').length).toBe(205);
});

test('hits are marked, stepped through and shown in context', async ({ launch, files }) => {
  const content = numbered(1, 300) + record('a needle') + numbered(302, 600) + record('needle two', 'ERROR');
  const { page } = await launch(files.write('hits.log', content));
  const { list, row, selected, search, goToLine } = logPane(page);
  await search.fill('needle');
  await expect(page.getByText('2 of 601 entries')).toBeVisible();
  await expect(list.getByRole('mark')).toHaveText(['needle', 'needle']);
  await page.keyboard.press('F3');
  await expect(selected).toContainText('a needle');

  const inContext = page.getByRole('button', { name: 'In context' });
  await inContext.click();
  await expect(row('entry 300;')).toBeInViewport();
  await expect(selected).toContainText('a needle');
  await page.keyboard.press('F8');
  await expect(row('needle two')).toBeInViewport();

  await inContext.click();
  await expect(list.getByRole('row')).toHaveCount(2);
  await goToLine(77);
  await expect(selected).toContainText('entry 77;');
  await expect(search).toHaveValue('needle');

  await search.fill('absent');
  await page.getByRole('button', { name: 'Show the whole log' }).click();
  await expect(row('entry 77;')).toBeInViewport();
});

test('keeps its place behind another pane, and can be enlarged', async ({ launch, files }) => {
  const { page } = await launch(files.write('place.log', numbered(1, 400)));
  const { list, row } = logPane(page);
  await row('entry 1;').click();
  await page.mouse.wheel(0, 4000);
  await expect(row('entry 201;')).toBeInViewport();
  await page.getByRole('tab', { name: 'Time' }).click();
  await page.getByRole('tab', { name: 'Log', exact: true }).click();
  await expect(row('entry 201;')).toBeInViewport();

  await page.getByRole('button', { name: 'Enlarge this pane' }).click();
  await expect(row('entry 222;')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Timeline' })).toBeHidden();
  await list.press('ControlOrMeta+L');
  await expect(page.getByRole('region', { name: 'Timeline' })).toBeVisible();
});

test('stays at the end of a growing log, but not once scrolled away', async ({ launch, files }) => {
  const path = files.write('live.log', numbered(1, 200));
  const { page } = await launch(path);
  const { list, row } = logPane(page);
  await row('entry 1;').waitFor();
  await list.press('End');
  await expect(row('entry 200;')).toBeInViewport();
  appendFileSync(path, numbered(201, 400));
  await expect(row('entry 400;')).toBeInViewport();
  await expect(page.getByText('Following')).toBeVisible();

  await list.hover();
  await page.mouse.wheel(0, -600);
  await expect(row('entry 368;')).toBeInViewport();
  appendFileSync(path, numbered(401, 600));
  await expect(list).toHaveAttribute('aria-rowcount', '600');
  await expect(row('entry 368;')).toBeInViewport();
  await expect(page.getByText('Being written', { exact: true })).toBeVisible();

  await list.press('End');
  await expect(row('entry 600;')).toBeInViewport();
  await page.keyboard.press('ControlOrMeta+4');
  appendFileSync(path, numbered(601, 800));
  await expect(page.getByText('800 lines')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+1');
  await expect(row('entry 800;')).toBeInViewport();
});

test('follows into the next run', async ({ launch, files }) => {
  const start = record('Terraform version: 1.9.0');
  const path = files.write('runs.log', start + numbered(1, 200));
  const { page } = await launch(path);
  const { list, row, selected } = logPane(page);
  await row('entry 1;').waitFor();
  await list.press('End');
  await expect(selected).toContainText('entry 200;');
  appendFileSync(path, start + numbered(201, 400));
  await expect(page.getByRole('button', { name: 'Run 2 of 2' })).toBeVisible();
  appendFileSync(path, numbered(401, 600));
  await expect(row('entry 600;')).toBeInViewport();
});

test('follows a wrapped log, which is read anew as it grows', async ({ launch, files }) => {
  const wrapped = (from: number, to: number) =>
    numbered(from, to).replace(/^(?=.)/gm, '10:00:01.250 STDERR terraform: ');
  const path = files.write('wrapped.log', wrapped(1, 200));
  const { list, row } = logPane((await launch(path)).page);
  await row('entry 1;').waitFor();
  await list.press('End');
  await expect(row('entry 200;')).toBeInViewport();
  for (const from of [201, 401]) {
    appendFileSync(path, wrapped(from, from + 199));
    await expect(row(`entry ${from + 199};`)).toBeInViewport();
  }
});

test('following leads to the failure when it comes, unless the user has typed a query', async ({ app, files }) => {
  const { list, row, selected, search } = logPane(app.page);
  const lines = readFileSync(files.log('provider-sigkill'), 'utf8').split(/(?<=\n)/);
  async function follow(name: string, query: string) {
    const path = files.write(name, lines.slice(0, 8210).join(''));
    await app.drop(path);
    await expect(app.verdict).toContainText('No verdict');
    await search.fill(query);
    await expect(row('Terraform version')).toHaveCount(query ? 0 : 1);
    await expect(row('go-tfe')).toBeVisible();
    await list.press('End');
    await expect(selected).toContainText(/^82\d\d/);
    appendFileSync(path, lines.slice(8210).join(''));
    await expect(app.verdict).toContainText('died in ReadResource');
  }

  await follow('whole.log', '');
  await expect(selected).toContainText('signal: killed');
  await expect(selected).toBeInViewport();

  await follow('narrowed.log', '-level:info ');
  await expect(row(/^8459/)).toBeInViewport();
  await expect(search).toHaveValue('-level:info ');
});

test('gives the figures of a wrapped file, and says when a line of it is not shown', async ({ launch, files }) => {
  const { page } = await launch(files.log('terragrunt-trace'));
  const { selected, goToLine } = logPane(page);
  await expect(page.getByRole('contentinfo')).toContainText(/3\.6 MB\s*12,246 lines/);
  await goToLine(1571);
  await expect(selected).toContainText('1571');
  await expect(page.getByText('is not shown')).toHaveCount(0);
  await goToLine(100);
  await expect(page.getByText(/Line 100 is not shown.*This is line 1,571/)).toBeVisible();
  await goToLine(20_000);
  await expect(page.getByText('The log ends at line 12,246')).toBeVisible();
});

test('writes time as logged, in the local zone or since the run began', async ({ launch, files }) => {
  const start = '2025-03-04T10:00:00.000+0200 [INFO]  Terraform version: 1.9.0\n';
  const app = await launch(files.write('time.log', start + record('later')));
  const later = logPane(app.page).row('later');
  await expect(later).toContainText('10:00:01.250');
  await app.menu('time-relative');
  await expect(later).toContainText('+1.250 s');
  await app.menu('time-local');
  await expect(later).toContainText(new Date('2025-03-04T08:00:01Z').toTimeString().slice(0, 8));
});
