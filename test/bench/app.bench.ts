import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync } from 'node:fs';
import { _electron } from '@playwright/test';
import { launchCommand } from '../e2e/support/app';
import { PROJECT_ROOT } from '../e2e/support/files';
import { expect, test } from '../e2e/support/test';
import { frameTime, memoryOf, SHOWS, timeAfter, watchStalls } from './in-page';
import { input, labelOf } from './inputs';
import { against, command, lnav, medianOf, note } from './measure';

const drop = (app, path) =>
  timeAfter(app, 'drop', () => app.drop(path), {
    first: SHOWS.firstVerdict,
    indexed: SHOWS.indexed,
    culprit: SHOWS.culprit,
  });

async function close(app) {
  await app.menu('close-tab');
  // Time for the spare engine to start, as it has between a person's drops.
  await app.page.waitForTimeout(700);
}

async function closeDialog({ page }) {
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

const timeDrops = (app, name) =>
  medianOf(async () => {
    const times = await drop(app, input(name));
    await close(app);
    return times;
  });

test('drop', async ({ app }) => {
  const small = await timeDrops(app, '5-mb.log');
  const large = await timeDrops(app, '1-gb.log');
  against('Drop to fully indexed, 1 GB', large.indexed, 'ms', 'lnav', (await lnav(input('1-gb.log'))).ms, 0.5);
  against('Drop to first verdict and rows, 1 GB', large.first, 'ms', '5 MB', small.first, 1.5);
  const halfMillion = await timeDrops(app, 'half-million-calls.log');
  note('Drop to the culprit on the timeline, 5 MB and 1 GB', [
    [small.culprit, 'ms'],
    [large.culprit, 'ms'],
  ]);
  note('Drop to the final verdict, and to the culprit on the timeline, half a million calls', [
    [halfMillion.indexed, 'ms'],
    [halfMillion.culprit, 'ms'],
  ]);
  const huge = await timeDrops(app, '10-gb.log');
  against('Drop to first verdict and rows, 10 GB', huge.first, 'ms', '5 MB', small.first, 1.5);
  against('Drop to fully indexed, 10 GB', huge.indexed, 'ms', '1 GB', large.indexed, 11);
});

test('memory and stalls', async ({ launch }) => {
  const memory = {};
  for (const name of ['5-mb.log', '1-gb.log', '10-gb.log'] as const) {
    const app = await launch();
    const longestStalls = await watchStalls(app);
    await drop(app, input(name));
    await app.page.waitForTimeout(1500);
    const [page, main] = await longestStalls();
    note(`Longest stall of the page and of the main process, loading ${name}`, [
      [page, 'ms'],
      [main, 'ms'],
    ]);
    memory[name] = { page: await memoryOf(app, 'Tab'), engine: await memoryOf(app, 'Utility') };
    await app.electron.close();
  }
  against('Renderer memory, 10 GB', memory['10-gb.log'].page, 'MB', '5 MB', memory['5-mb.log'].page, 1.5);
  against('Engine memory, 10 GB', memory['10-gb.log'].engine, 'MB', '1 GB', memory['1-gb.log'].engine, 8);
});

test('search', async ({ app }) => {
  const path = input('1-gb.log');
  await drop(app, path);
  const bar = app.page.getByRole('combobox', { name: 'Search' });
  const search = async (query) => {
    await bar.fill('');
    await app.page.waitForTimeout(200);
    return timeAfter(app, 'input', () => bar.fill(query), { ms: SHOWS.count });
  };
  const lnavFilter = (await lnav('-c', ':filter-in GetRoleResult', path)).ms - (await lnav(path)).ms;
  for (const [query, ...ripgrep] of [
    ['GetRoleResult', '-F', 'GetRoleResult'],
    ['getroleresult', '-Fi', 'getroleresult'],
    ['/duration=\\d{2,} /', 'duration=\\d{2,} '],
  ]) {
    const { ms } = await medianOf(() => search(query));
    against(`Search \`${query}\``, ms, 'ms', "lnav's filter", lnavFilter, 0.5);
    against('The same', ms, 'ms', 'ripgrep', (await command('rg', '-c', ...ripgrep, path)).ms, 4);
    // Each line that these match is in an entry of its own.
    const [count] = await once(spawn('rg', ['-c', ...ripgrep, path]).stdout, 'data');
    await expect(app.page.getByText(`${Number(count).toLocaleString('en')} of `)).toBeVisible();
  }
  note('The first filter on calls, which joins those of every run', [
    [(await search('rpc:PlanResourceChange')).ms, 'ms'],
  ]);
  for (const query of ['level:>=warn', 'rpc:ReadResource', 'type:aws_iam_role', 'addr:aws_iam_role.*', 'call:#20']) {
    against(`Filter \`${query}\``, (await medianOf(() => search(query))).ms, 'ms', "lnav's filter", lnavFilter, 0.1);
  }
});

test('frames', async ({ app }) => {
  const zoomAndPan = (frame) => (frame % 80 < 20 ? { deltaX: 40 } : { deltaY: frame % 80 < 50 ? 120 : -120 });
  for (const [work, name, selector, wheel] of [
    ['Zoom and pan', 'half-million-calls.log', '[aria-label="gRPC calls"]', zoomAndPan],
    ['Scroll the log', '10-gb.log', '[role="tabpanel"] [role="treegrid"]', () => ({ deltaY: -120 })],
    ['Scroll the goroutines', 'goroutines.log', '[aria-label="Goroutines"] [role="treegrid"]', () => ({ deltaY: 120 })],
  ]) {
    const times = [];
    for (const each of [name, '5-mb.log']) {
      await drop(app, input(each));
      await app.page.getByRole('combobox', { name: 'Search' }).fill('');
      times.push((await medianOf(() => frameTime(app, selector, wheel))).ms);
      await close(app);
    }
    against(`${work}, 95th-percentile frame, ${labelOf(name)}`, times[0], 'ms', '5 MB', times[1], 1.5);
  }
});

test('launch', async ({ files }) => {
  const empty = files.write(
    'empty.cjs',
    `const { app, BrowserWindow } = require('electron');
     app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<h1>panicked</h1>'));`,
  );
  const timeLaunch = (options) =>
    medianOf(async () => {
      const began = performance.now();
      const electron = await _electron.launch(options);
      await (await electron.firstWindow()).waitForFunction(() =>
        /panicked/.test(document.querySelector('h1')?.textContent),
      );
      const ms = performance.now() - began;
      await electron.close();
      return { ms };
    });
  const ours = launchCommand(files, [input('5-mb.log')]);
  const bare = launchCommand(files, []);
  bare.args = bare.args.map((argument) => (argument === PROJECT_ROOT ? empty : argument));
  against(
    'Launch to verdict, 5 MB',
    (await timeLaunch(ours)).ms,
    'ms',
    'an empty window',
    (await timeLaunch(bare)).ms,
    1.5,
  );
});

test('first use of each pane', async ({ app, files }) => {
  const times = new Map();
  const add = (work, { ms }) => times.set(work, [...(times.get(work) ?? []), [ms, 'ms']]);
  for (const name of ['5-mb.log', '1-gb.log'] as const) {
    const path = files.path(name);
    copyFileSync(input(name), path);
    await drop(app, path);
    await app.page.getByRole('combobox', { name: 'Search' }).fill('');
    const press = (key, shows) =>
      timeAfter(app, 'keydown', () => app.page.keyboard.press(`ControlOrMeta+${key}`), { ms: shows });
    for (const [pane, key] of Object.entries({ Calls: 2, HTTP: 3, Problems: 4, Time: 5 })) {
      add(pane, await press(key, SHOWS.text(`[role="tabpanel"][aria-label="${pane}"]`, /aws_/)));
    }
    add('Export preview', await press('E', SHOWS.text('dialog [role="tabpanel"]', /panic/)));
    await closeDialog(app);
    const [began, footer] = [
      performance.now(),
      await app.page
        .getByText(/[\d,]+ lines/)
        .first()
        .innerText(),
    ];
    appendFileSync(path, '2027-01-02T23:00:00.000Z [INFO]  one more line\n');
    // A locator's wait backs off to half a second, and this one looks on every frame.
    await app.page.waitForFunction((old) => !document.querySelector('footer').textContent.includes(old), footer);
    add('Follow, from an append to the screen', { ms: performance.now() - began });
    await app.drop(files.log('cloudsearch-good'));
    await app.page.getByRole('tab', { name }).click();
    add('Compare', await press('D', SHOWS.text('[aria-label="API replies"]', /\w{9}/)));
    await closeDialog(app);
    await close(app);
    await close(app);
  }
  for (const [work, figures] of times) note(`${work}, 5 MB and 1 GB`, figures);
});
