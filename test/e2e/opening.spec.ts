import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launchCommand } from './support/app';
import { CLOUDSEARCH, PROJECT_ROOT } from './support/files';
import { expect, test } from './support/test';

const CLI = join(PROJECT_ROOT, 'dist/cli.cjs');

test('files open by argument and by drop, each in one tab', async ({ launch, files }) => {
  const first = files.log('cloudsearch-trace');
  const app = await launch(first);
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  await app.drop(files.log('cloudsearch-good'), files.log('apply-trace'));
  await expect(app.tabs).toHaveText([/cloudsearch-trace/, /cloudsearch-good/, /apply-trace/]);

  await app.drop(first);
  await expect(app.tabs.first()).toHaveAttribute('aria-selected', 'true');
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  await expect(app.tabs).toHaveCount(3);
});

test('the menu opens files and the sample, and its keys are left to the page', async ({ app, files }) => {
  await app.answerOpenDialog(files.log('apply-trace'));
  await app.menu('open');
  await expect(app.tabs).toHaveText([/apply-trace/]);
  await app.menu('open-sample');
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  await app.page.keyboard.press('ControlOrMeta+W');
  await expect(app.tabs).toHaveText([/apply-trace/]);

  const item = await app.electron.evaluate(({ Menu }) => {
    const { accelerator, registerAccelerator } = Menu.getApplicationMenu()!.getMenuItemById('close-tab')!;
    return { accelerator, registerAccelerator };
  });
  expect(item).toEqual({ accelerator: 'CmdOrCtrl+W', registerAccelerator: false });
});

test('a second launch opens its file in the running app, and ends', async ({ app, files }) => {
  const cwd = dirname(files.log('cloudsearch-trace'));
  const { executablePath, args, env } = launchCommand(files, ['cloudsearch-trace.log']);
  expect(spawnSync(executablePath, args, { env, cwd }).status).toBe(0);
  await expect(app.verdict).toContainText(CLOUDSEARCH);
  expect(app.electron.windows()).toHaveLength(1);
});

test('the file that macOS hands over opens', async ({ app, files }) => {
  const path = files.log('cloudsearch-trace');
  await app.electron.evaluate(({ app }, file) => app.emit('open-file', { preventDefault() {} }, file), path);
  await expect(app.verdict).toContainText(CLOUDSEARCH);
});

test('recent files outlive the app, drop a file that has gone, and can be cleared', async ({ launch, files }) => {
  const gone = files.log('apply-trace');
  const first = await launch(files.log('cloudsearch-trace'), gone, files.path('never-there.log'));
  await expect(first.tabs).toHaveCount(3);
  await first.electron.close();
  rmSync(gone);

  const app = await launch();
  const recent = app.page.getByRole('region', { name: 'Recent files' }).getByRole('button');
  await expect(recent).toHaveText([/apply-trace/, /cloudsearch-trace/]);
  await recent.first().click();
  await app.page.getByRole('button', { name: 'Close tab' }).click();
  await expect(recent).toHaveText([/cloudsearch-trace/]);
  await recent.click();
  await expect(app.verdict).toContainText(CLOUDSEARCH);

  await app.clickMenuItem('clear-recent');
  expect(await app.page.evaluate(() => window.faultline.recentFiles())).toEqual([]);
});

test.describe('faultline FILE', () => {
  test.skip(process.platform !== 'linux', 'Only on Linux does the environment choose the settings folder.');

  test('passes files and standard input to the app', async ({ app, files }) => {
    const input = readFileSync(files.log('cloudsearch-trace'));
    const options = { env: files.env, cwd: dirname(files.log('apply-trace')), input };
    expect(spawnSync(process.execPath, [CLI, 'apply-trace.log', '-'], options).status).toBe(0);
    await expect(app.tabs).toHaveText([/apply-trace/, /Piped input/]);
    await expect(app.verdict).toContainText(CLOUDSEARCH);
    await app.electron.close();
    expect(files.temporaryFiles()).toEqual([]);
  });

  test('says in one line why it cannot open a window', ({ files }) => {
    const refusal = (file: string, env: object) => {
      const { status, stderr } = spawnSync(process.execPath, [CLI, file], { env: { ...files.env, ...env } });
      return `${status} ${stderr}`;
    };
    const log = files.write('debug.log', 'text');
    expect(refusal('sumary', {})).toMatch(/^2 .*no file or command "sumary"\. Did you mean "summary"\?\n$/);
    expect(refusal(log, { DISPLAY: '', WAYLAND_DISPLAY: '' })).toMatch(/^2 .*no display.*\n$/);
    expect(refusal(log, { ELECTRON_OVERRIDE_DIST_PATH: files.temporary })).toMatch(/^2 .*has no Electron\.\n$/);
  });
});
