import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { App } from './support/app';
import { CLOUDSEARCH, fixturePath } from './support/files';
import { expect, test } from './support/test';

const MEGABYTE = 2 ** 20;

function isRunning(pid: number) {
  try {
    // In a container with no init, an orphan that has ended stays listed as a zombie.
    if (process.platform === 'linux') return !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** What the main process and the page hold once the garbage is collected and only the spare engine is left. */
async function holdings(app: App) {
  await expect.poll(() => app.enginePids()).toHaveLength(1);
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize: pageHeap } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const { mainHeap, pid } = await app.electron.evaluate(() => {
    globalThis.gc!();
    return { mainHeap: process.memoryUsage().heapUsed, pid: process.pid };
  });
  const handles = process.platform === 'linux' ? readdirSync(`/proc/${pid}/fd`).length : 0;
  return { pageHeap, mainHeap, nodes, jsEventListeners, handles };
}

test('an engine killed mid-load stops only its own tab, which can be reloaded', async ({ launch, files }) => {
  test.skip(process.platform === 'win32', 'It needs a named pipe.');
  const app = await launch(files.log('cloudsearch-trace'));
  await expect.poll(() => app.enginePids()).toHaveLength(2);
  const [, next] = await app.enginePids();
  const path = files.endless('long.log');
  await app.drop(path);
  await expect(app.page.getByRole('progressbar', { name: 'Reading' })).toBeVisible();
  process.kill(next!, 'SIGKILL');
  await expect(app.page.getByRole('alert')).toContainText('stopped unexpectedly');

  await app.tabs.first().click();
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  await app.tabs.last().click();
  files.replace(path, readFileSync(files.log('apply-trace')));
  await app.page.getByRole('button', { name: 'Reload' }).click();
  await expect(app.verdict).toContainText('ApplyResourceChange');
});

test('a log that is deleted while open says so, and can still be read', async ({ app }) => {
  const log = await app.dropLog('cloudsearch-trace');
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  rmSync(log);
  await expect(app.page.getByRole('note')).toContainText('deleted');
  await app.menu('show-calls');
  await app.menu('show-log');
  await expect(app.page.getByRole('tabpanel')).toContainText('Received request');
});

test('temporary files are private, and go with their tab and with the app', async ({ app, files }) => {
  const pastes = () => files.temporaryFiles().filter((path) => path.endsWith('text.log'));
  await app.paste(readFileSync(files.log('cloudsearch-console'), 'utf8'));
  await expect(app.verdict).toContainText('panicked');
  expect(pastes()).toHaveLength(1);
  if (process.platform !== 'win32') expect(statSync(files.temporaryFiles()[0]!).mode & 0o777).toBe(0o700);
  await app.menu('close-tab');
  // Unlike a poll, this tries again when a folder goes while it is being listed.
  await expect(() => expect(pastes()).toEqual([])).toPass({ timeout: 20_000 });

  await app.paste('one more paste');
  await expect(app.entries).toContainText('one more paste');
  const engines = await app.enginePids();
  await app.electron.close();
  expect(files.temporaryFiles()).toEqual([]);
  await expect.poll(() => engines.filter(isRunning)).toEqual([]);
});

test('after a crash the engines end, and the next launch removes what was left', async ({ launch, files }) => {
  const crashed = await launch();
  await crashed.paste(readFileSync(files.log('cloudsearch-console'), 'utf8'));
  await expect(crashed.verdict).toContainText('panicked');
  const pids = [await crashed.electron.evaluate(() => process.pid), ...(await crashed.enginePids())];
  process.kill(pids[0]!, 'SIGKILL');
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  const [left] = files.temporaryFiles();
  expect(left).toContain(`faultline-${pids[0]}-`);

  await launch();
  await expect.poll(() => readdirSync(files.temporary).filter((name) => left!.endsWith(name))).toEqual([]);
});

test('opening and closing 50 logs leaks no process, handle, file or memory', async ({ launch, files }) => {
  test.slow();
  const app = await launch('--js-flags=--expose-gc');
  const logs = [files.log('cloudsearch-trace'), fixturePath('recorded/cloudsearch-trace.log.gz')];
  const engines = new Set<number>();
  async function openAndClose(count: number) {
    for (let turn = 0; turn < count; turn++) {
      await app.drop(logs[turn % logs.length]!);
      await app.verdict.getByText(CLOUDSEARCH).first().waitFor();
      for (const pid of await app.enginePids()) engines.add(pid);
      await app.menu('close-tab');
      await expect(app.tabs).toHaveCount(0);
    }
  }

  // The first few fill caches and compile code, which is no leak.
  await openAndClose(10);
  const before = await holdings(app);
  await openAndClose(40);

  // Retried, because what the last tab held takes more than one collection to go.
  await expect(async () => {
    const after = await holdings(app);
    expect([...engines].filter(isRunning).length).toBeLessThanOrEqual(1);
    expect(files.temporaryFiles().length, "the app's folder and the spare's").toBeLessThanOrEqual(2);
    // Each margin is well below what one leak per log would add.
    expect(after.handles - before.handles).toBeLessThan(15);
    expect(after.nodes - before.nodes).toBeLessThan(1000);
    expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(20);
    expect(after.mainHeap - before.mainHeap).toBeLessThan(MEGABYTE);
    expect(after.pageHeap - before.pageHeap).toBeLessThan(2 * MEGABYTE);
  }).toPass({ timeout: 20_000 });
});

test('a window that crashes can be reopened with its logs', async ({ launch, files }) => {
  const app = await launch(files.log('cloudsearch-trace'));
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  const window = await app.electron.browserWindow(app.page);
  await app.catchMessageBoxes();
  const pid = await window.evaluate((it) => it.webContents.getOSProcessId());
  process.kill(pid, 'SIGKILL');

  // Playwright does not follow a page through a crash, so the main process reads it.
  const textOfNewPage = () =>
    app.electron.evaluate(({ BrowserWindow }, crashed) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      const isBack = ![0, crashed].includes(webContents.getOSProcessId());
      return isBack ? webContents.executeJavaScript('document.body.textContent') : '';
    }, pid);
  await expect.poll(textOfNewPage).toContain(CLOUDSEARCH);
});

test('with nowhere for temporary files, a plain log opens and a paste says why not', async ({ app, files }) => {
  // Once the spare engine has started, the app has a folder, and a file can be put in its place.
  await expect.poll(() => app.enginePids()).toHaveLength(1);
  const [folder] = files.temporaryFiles();
  rmSync(folder!, { recursive: true });
  writeFileSync(folder!, '');
  const messages = await app.catchMessageBoxes();
  await app.drop(files.log('apply-trace'), files.log('cloudsearch-trace'));
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  await app.paste('panic: boom');
  await expect.poll(messages).toEqual(['Pasted text could not be kept in a temporary file.']);
});
