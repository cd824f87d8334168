import { appendFileSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

const CULPRIT = /^ReadResource module\.cloudsearch\.aws_cloudsearch_domain\.domain, panicked/;

function timelineOf(page: Page) {
  const pane = page.getByRole('region', { name: 'Timeline' });
  const lanes = pane.getByRole('listbox', { name: 'gRPC calls' });
  const selected = lanes.getByRole('option', { selected: true });
  const box = async () => (await selected.boundingBox())!;
  return {
    pane,
    lanes,
    selected,
    box,
    legend: pane.getByRole('list', { name: 'Legend' }),
    overview: pane.getByRole('img', { name: /^Overview/ }),
    width: async () => (await box()).width,
    left: async () => (await box()).x,
    /** Red, green, blue and opacity of the canvas just inside the selected bar's top edge. */
    async paint() {
      const { x, y, width } = await box();
      return lanes.locator('canvas').evaluate(
        (canvas: HTMLCanvasElement, at) => {
          const { left, top } = canvas.getBoundingClientRect();
          const [across, down] = [(at.x - left) * devicePixelRatio, (at.y - top) * devicePixelRatio];
          return [...canvas.getContext('2d')!.getImageData(across, down, 1, 1).data];
        },
        { x: x + width / 2, y: y + 1 },
      );
    },
  };
}

async function drag(page: Page, from: { x: number; y: number }, across: number) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + across, from.y, { steps: 3 });
  await page.mouse.up();
}

test('opens on the call that panicked, in red and wide enough to read', async ({ app }) => {
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-trace');
  await expect(timeline.selected).toHaveAccessibleName(CULPRIT);
  await expect.poll(timeline.width).toBeGreaterThan(150);
  await expect(timeline.selected).toBeInViewport({ ratio: 1 });
  await expect.poll(async () => timeline.paint().then(([red, green]) => red! > 180 && green! < 80)).toBe(true);
  await expect(timeline.legend).toContainText(/panicked.*cut off/);

  const { x, y } = await timeline.box();
  await app.page.mouse.move(x + 40, y + 3);
  await expect(app.page.getByRole('tooltip')).toContainText('module.cloudsearch.aws_cloudsearch_domain.domain');
  await app.expectAccessible();
});

test('is worked by keyboard alone', async ({ app }) => {
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-trace');
  await expect.poll(timeline.width).toBeGreaterThan(150);
  const framed = await timeline.box();

  await timeline.lanes.press('-');
  await expect.poll(timeline.width).toBeLessThan(framed.width * 0.8);
  await timeline.lanes.press('Enter');
  await expect.poll(timeline.box).toEqual(framed);
  await timeline.lanes.press('Shift+ArrowLeft');
  await expect.poll(timeline.left).toBeGreaterThan(framed.x + 50);

  await timeline.lanes.press('ArrowLeft');
  await expect(timeline.selected).toHaveAccessibleName(/, ok, /);
  await expect(timeline.lanes).toHaveAttribute('aria-activedescendant', (await timeline.selected.getAttribute('id'))!);
  await timeline.lanes.press('End');
  await expect(timeline.selected).toHaveAccessibleName(CULPRIT);
  await timeline.lanes.press('Escape');
  await expect(timeline.selected).toHaveCount(0);
  await timeline.lanes.press('ArrowDown');
  await expect(timeline.selected).toBeInViewport();
});

test('zooms by wheel, pans by drag, selects by click, and folds a provider', async ({ app }) => {
  const { page } = app;
  const timeline = timelineOf(page);
  await app.dropLog('cloudsearch-trace');
  await expect.poll(timeline.width).toBeGreaterThan(150);
  const framed = await timeline.box();

  await drag(page, { x: framed.x + 20, y: framed.y + 4 }, 60);
  await expect.poll(async () => Math.abs((await timeline.left()) - framed.x - 60)).toBeLessThan(2);
  await page.mouse.wheel(0, 150);
  await expect.poll(timeline.width).toBeLessThan(framed.width * 0.8);

  const { x, y } = await timeline.box();
  await timeline.lanes.press('Escape');
  await expect(timeline.selected).toHaveCount(0);
  await page.mouse.click(x + 10, y + 3);
  await expect(timeline.selected).toHaveAccessibleName(CULPRIT);

  await timeline.pane.getByRole('button', { name: 'Fit' }).click();
  await expect(timeline.lanes).toHaveAccessibleDescription(/^Showing −/);
  const strip = (await timeline.overview.boundingBox())!;
  await drag(page, { x: strip.x + strip.width / 2, y: strip.y + 20 }, 100);
  await expect(timeline.lanes).toHaveAccessibleDescription(/^Showing \+/);

  await timeline.pane.getByRole('button', { name: /^aws 5\.43\.0/, expanded: true }).click();
  await expect(timeline.pane.getByRole('button', { name: /^aws/, expanded: false })).toBeVisible();
  await expect(timeline.selected).toBeHidden();
});

test('a dragged range narrows the table, and a query dims what it rejects', async ({ app }) => {
  const { page } = app;
  const timeline = timelineOf(page);
  await app.dropLog('throttled');
  await timeline.lanes.waitFor();
  await app.menu('show-calls');
  const table = page.getByRole('grid', { name: 'Calls' });
  const rowCount = async () => Number(await table.getAttribute('aria-rowcount'));
  const all = await rowCount();

  const lanes = (await timeline.lanes.boundingBox())!;
  await drag(page, { x: lanes.x + lanes.width * 0.8, y: lanes.y + 10 }, 30);
  await expect.poll(rowCount).toBeLessThan(all / 4);
  await table
    .getByRole('row', { name: /ReadResource .*aws_iam_role/ })
    .first()
    .click();
  await timeline.lanes.press('Escape');
  await expect.poll(rowCount).toBe(all);

  const opacity = async () => (await timeline.paint())[3];
  await expect.poll(opacity).toBe(255);
  const query = app.search;
  await query.fill('type:aws_sqs_queue');
  await expect.poll(opacity).toBeLessThan(100);
  await query.fill('type:aws_iam_role');
  await expect.poll(opacity).toBe(255);
});

test('a query dims the call that panicked like any other', async ({ app }) => {
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-trace');
  const opacity = async () => (await timeline.paint())[3];
  await expect.poll(opacity).toBe(255);
  await app.search.fill('type:aws_iam_role');
  await expect.poll(opacity).toBeLessThan(100);
});

test('a click on an exchange within a bar opens it', async ({ app }) => {
  await app.resize(1440, 900);
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-trace');
  await expect.poll(timeline.width).toBeGreaterThan(150);
  const { x, y, width, height } = await timeline.box();
  await app.page.mouse.move(x + width * 0.75, y + height - 2);
  await expect(app.page.getByRole('tooltip')).toContainText(/Describe\w+ 200/);
  await app.page.mouse.click(x + width * 0.75, y + height - 2);
  await expect(app.page.getByRole('tab', { name: /^HTTP/, selected: true })).toBeVisible();
});

test('keeps its view while another tab is shown', async ({ app }) => {
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-trace');
  await expect.poll(timeline.width).toBeGreaterThan(150);
  const framed = await timeline.width();
  await timeline.lanes.press('-');
  await expect.poll(timeline.width).toBeLessThan(framed);
  const left = await timeline.box();

  await app.dropLog('cloudsearch-console');
  await expect(timeline.lanes).toHaveAccessibleDescription(/order/);
  await app.menu('previous-tab');
  await expect(timeline.lanes).toHaveAccessibleDescription(/Showing/);
  await app.page.getByRole('tab', { name: /^Calls/ }).click();
  await app.page.getByRole('grid', { name: 'Calls' }).waitFor();
  expect(await timeline.box()).toEqual(left);
});

test('says what a log leaves uncertain', async ({ app }) => {
  const timeline = timelineOf(app.page);
  await app.dropLog('cloudsearch-debug');
  await expect(timeline.legend).toContainText('Approximate ends');
  await expect(timeline.selected).toHaveAccessibleName(/, ≥ /);

  await app.dropLog('cloudsearch-console');
  await expect(timeline.lanes).toHaveAccessibleDescription(/order, not time/);

  await app.paste('2025-03-04T10:00:00.000Z [INFO]  Terraform version: 1.9.8\n');
  await expect(timeline.pane).toContainText('No calls in this run');
});

test('draws calls as a followed log grows, and goes to the crash', async ({ app, files }) => {
  const timeline = timelineOf(app.page);
  const whole = readFileSync(files.log('cloudsearch-trace'));
  const crash = whole.indexOf('panic: ');
  const cuts = [Math.round(crash * 0.8), Math.round(crash * 0.97)];
  const path = files.write('live.log', whole.subarray(0, cuts[0]));
  await app.drop(path);
  await timeline.lanes.waitFor();
  appendFileSync(path, whole.subarray(cuts[0], cuts[1]));
  await expect(timeline.legend).toContainText('running');
  appendFileSync(path, whole.subarray(cuts[1]));
  await expect(timeline.selected).toHaveAccessibleName(CULPRIT);
  await expect.poll(timeline.width).toBeGreaterThan(150);
});
