import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLOUDSEARCH, PROJECT_ROOT } from './support/files';
import { expect, test } from './support/test';

/** The requests, look-ups and sockets in one of Chromium's network logs, which has a line for each event. */
function networkEvents(path: string) {
  const [head, ...lines] = readFileSync(path, 'utf8').split('\n');
  const { constants } = JSON.parse(head.replace(/,$/, '}'));
  const kinds = new Map(Object.entries(constants.logEventTypes).map(([name, number]) => [number, name]));
  return lines
    .filter((line) => /^\{.*\}\]?,$/.test(line))
    .map((line) => JSON.parse(line.replace(/\]?,$/, '')))
    .map(({ type, params }) => `${kinds.get(type)} ${params?.url ?? ''}`)
    .filter((event) => /^(URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|TCP_|UDP_|SOCKET_)/.test(event));
}

/** The flag's log covers the launch but may lose its end on exit. The second one is stopped in good order. */
async function launchRecorded(launch, files, ...args: string[]) {
  const logs = [files.path('launch.json'), files.path('use.json')];
  const app = await launch(`--log-net-log=${logs[0]}`, ...args);
  await app.electron.evaluate(({ netLog }, path) => netLog.startLogging(path), logs[1]);
  async function stop() {
    await app.electron.evaluate(({ netLog }) => netLog.stopLogging());
    await app.electron.close();
    return logs.flatMap(networkEvents);
  }
  return { app, stop };
}

test('the page is sandboxed, and may not run inline script, navigate, open windows or get permissions', async ({
  app,
}) => {
  const { page } = app;
  const window = await app.electron.browserWindow(page);
  expect(await window.evaluate((it) => it.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  });
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }));
    return {
      globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in globalThis),
      popup: open('app://faultline/index.html'),
      permission: await Notification.requestPermission(),
    };
  });
  expect(outcome).toEqual({ globals: [], popup: null, permission: 'denied' });
  expect(app.pageErrors.splice(0).join()).toContain('script-src');

  const navigation = await window.evaluateHandle((it) => ({
    wasPrevented: new Promise((resolve) =>
      it.webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    ),
  }));
  await page.evaluate(() => location.assign('app://faultline/other.html'));
  expect(await navigation.evaluate((it) => it.wasPrevented)).toBe(true);
  expect(page.url()).toBe('app://faultline/index.html');
});

test('the app protocol serves only the page', async ({ app, files }) => {
  const statusOf = (url: string) => app.electron.evaluate(async ({ net }, it) => (await net.fetch(it)).status, url);
  expect(await statusOf('app://faultline/index.html')).toBe(200);
  const outside = files.write('outside.html', 'not part of the page');
  for (const path of [`${'/..'.repeat(12)}${outside}`, `/${'..%2f'.repeat(12)}${outside}`, '/../main.cjs']) {
    expect(await statusOf(`app://faultline${path}`), path).toBe(404);
  }
  expect(await statusOf('app://other/index.html')).toBe(404);
});

test('the gate refuses wrong arguments, and files that the user did not open', async ({ app, files }) => {
  const links = await app.catchLinks();
  const log = files.log('cloudsearch-trace');
  const outcomes = await app.page.evaluate(
    async ({ path, fileUrl }) => {
      const { faultline } = window;
      const asked = await Promise.allSettled([
        faultline.openRecent(path),
        faultline.openLink(fileUrl),
        faultline.openLink('https://github.com.example/'),
        faultline.closeTab('1'),
        faultline.saveSettings({ theme: 'sepia' }),
        faultline.saveSettings({ recentFiles: [path] }),
      ]);
      await faultline.openDropped([new File([], path)]);
      await faultline.openLink('https://github.com/golang/go');
      return asked.map(({ status }) => status);
    },
    { path: log, fileUrl: pathToFileURL(log).href },
  );
  expect(outcomes).toEqual(Array(6).fill('rejected'));
  expect(await links()).toEqual(['https://github.com/golang/go']);
  await expect(app.tabs).toHaveCount(0);
});

test('the gate refuses any other window, even one with the preload', async ({ app, files }) => {
  const page = files.write('other.html', '<title>Other</title>');
  const answer = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, path }) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadFile(path);
      return other.webContents.executeJavaScript('faultline.recentFiles().catch((error) => error.message)');
    },
    { preload: join(PROJECT_ROOT, 'dist/preload.cjs'), path: page },
  );
  expect(answer).toContain('Refused the request recentFiles');
});

test('saving never replaces an open log', async ({ app, files }) => {
  const log = await app.dropLog('cloudsearch-debug');
  const before = readFileSync(log, 'utf8');
  await expect(app.tabs).toHaveCount(1);
  const saveAs = async (path?: string) => {
    await app.answerSaveDialog(path);
    return app.page.evaluate(() => window.faultline.saveFile('calls.csv', new TextEncoder().encode('a,b')));
  };
  expect(await saveAs(log)).toEqual({ outcome: 'failed', message: `Cannot write ${log}: it is the log being read.` });
  expect(readFileSync(log, 'utf8')).toBe(before);
  expect(await saveAs()).toEqual({ outcome: 'cancelled' });
  expect(await saveAs(files.path('out.csv'))).toEqual({ outcome: 'saved', name: 'out.csv', folder: files.path('') });
  expect(readFileSync(files.path('out.csv'), 'utf8')).toBe('a,b');
});

test('a whole session makes no network request', async ({ launch, files }) => {
  const { app, stop } = await launchRecorded(launch, files, files.log('cloudsearch-trace'));
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  for (const pane of ['calls', 'http', 'problems', 'time', 'log']) await app.menu(`show-${pane}`);
  // Typing is what makes Chromium fetch a dictionary.
  await app.menu('search');
  await app.page.keyboard.type('mispeled wrods ');
  await app.menu('export-bundle');
  await expect(app.page.getByRole('dialog')).toBeVisible();

  expect(await stop()).toEqual([]);
});

test('a request that the page or Chromium did make would be logged, and would not get out', async ({
  launch,
  files,
}) => {
  const { app, stop } = await launchRecorded(launch, files);
  let connections = 0;
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  server.on('connection', () => connections++);
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    await expect(app.page.evaluate((it) => fetch(it), url)).rejects.toThrow('Failed to fetch');
    await expect(app.electron.evaluate(({ net }, it) => net.fetch(it), url)).rejects.toThrow('ERR_NAME_NOT_RESOLVED');
    expect(app.pageErrors.splice(0).join()).toContain(url);
    expect(connections).toBe(0);
    expect((await fetch(url)).ok).toBe(true);
  } finally {
    server.close();
  }
  expect((await stop()).join()).toContain(url);
});
