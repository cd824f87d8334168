import { AxeBuilder } from '@axe-core/playwright';
import { _electron, type ElectronApplication, expect, type JSHandle, type Page } from '@playwright/test';
import type { CommandId } from '#shared/commands';
import { findElectron, sandboxFlags } from '../../../scripts/find-electron.js';
import { PROJECT_ROOT, type TestFiles } from './files';

/** How to start the built app so that it keeps to one test's folders. */
export function launchCommand(files: TestFiles, args: string[]) {
  return {
    executablePath: findElectron().program,
    args: [...sandboxFlags(), `--user-data-dir=${files.userData}`, PROJECT_ROOT, ...args],
    env: files.env,
  };
}

/** The real app. Only what would leave it, the native dialogs and the browser, is answered by the test. */
export class App {
  /** Uncaught exceptions and breaches of the content security policy. Any that are left fail the test. */
  readonly pageErrors: Error[] = [];
  private menuCommands?: JSHandle<{ count: number }>;

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    private readonly files: TestFiles,
  ) {
    page.on('pageerror', (error) => this.pageErrors.push(error));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.pageErrors.push(new Error(message.text()));
    });
  }

  static async launch(files: TestFiles, args: string[]) {
    // Left alone, Playwright would force the light theme and turn Chromium's sandbox off.
    const options = { colorScheme: null, chromiumSandbox: sandboxFlags().length === 0 };
    const electron = await _electron.launch({ ...launchCommand(files, args), ...options });
    const page = await electron.firstWindow();
    const app = new App(electron, page, files);
    // No user can act on a page that is not on screen yet, and Chromium may discard input that comes so early.
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    return app;
  }

  get verdict() {
    return this.page.getByRole('region', { name: 'Verdict' });
  }

  get search() {
    return this.page.getByRole('combobox', { name: 'Search' });
  }

  get entries() {
    return this.page.getByRole('treegrid', { name: 'Log entries' });
  }

  /** The tabs of the open logs. */
  get tabs() {
    return this.page.getByRole('tablist', { name: 'Open logs' }).getByRole('tab');
  }

  /** Drags files in from outside and drops them, as the operating system would. */
  async drop(...paths: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 300, y: 300, data: { items: [], files: paths, dragOperationsMask: 1 } };
    const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
      session.send('Input.dispatchDragEvent', { type, ...drag });
    // A hand lets go only once the window has answered the drag.
    await expect(async () => {
      await send('dragEnter');
      await send('dragOver');
      await this.page.getByText('Drop to open').waitFor({ timeout: 2000 });
    }).toPass({ timeout: 20_000 });
    await send('drop');
    await session.detach();
  }

  /** Drops a copy of the fixture of that name, and returns its path. */
  async dropLog(name: string) {
    const path = this.files.log(name);
    await this.drop(path);
    return path;
  }

  async paste(text: string) {
    await this.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  clipboardText() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Clicks a command in the native menu bar, and waits for the page to have it, which keys could else overtake. */
  async menu(id: CommandId) {
    this.menuCommands ??= await this.page.evaluateHandle(() => {
      const received = { count: 0 };
      window.faultline.onCommand(() => received.count++);
      return received;
    });
    const commands = this.menuCommands;
    const before = await commands.evaluate((received) => received.count);
    await this.clickMenuItem(id);
    await this.page.waitForFunction(([received, count]) => received.count > count, [commands, before] as const);
  }

  async clickMenuItem(id: string) {
    await this.electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);
  }

  /** What the user will choose in the Open dialog. No path means Cancel. */
  async answerOpenDialog(...paths: string[]) {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
    }, paths);
  }

  /** What the user will choose in the Save dialog. No path means Cancel. */
  async answerSaveDialog(path = '') {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath });
    }, path);
  }

  /** What the user will choose in the native context menu: the first item whose label has this text. */
  async answerContextMenu(text: string) {
    await this.electron.evaluate(({ Menu }, wanted) => {
      Menu.prototype.popup = function (options) {
        this.items.find((item) => item.label.includes(wanted))?.click();
        options?.callback?.();
      };
    }, text);
  }

  /** Presses the first button of every native message box. The result lists the messages since. */
  async catchMessageBoxes() {
    const messages = await this.electron.evaluateHandle(({ dialog }) => {
      const shown: string[] = [];
      dialog.showMessageBox = async (_window, { message }) => {
        shown.push(message);
        return { response: 0, checkboxChecked: false };
      };
      return shown;
    });
    return () => messages.jsonValue();
  }

  /** Keeps links from reaching a browser. The result lists those opened since. */
  async catchLinks() {
    const links = await this.electron.evaluateHandle(({ shell }) => {
      const opened: string[] = [];
      shell.openExternal = async (url) => void opened.push(url);
      return opened;
    });
    return () => links.jsonValue();
  }

  /** Changes the system's theme, which the app follows by default. */
  async setTheme(theme: 'light' | 'dark') {
    await this.electron.evaluate(({ nativeTheme }, source) => {
      nativeTheme.themeSource = source;
    }, theme);
    await this.page.waitForFunction((name) => matchMedia(`(prefers-color-scheme: ${name})`).matches, theme);
    await this.settle();
  }

  /** Sets the size of the page, without the window's frame. */
  async resize(width: number, height: number) {
    const window = await this.electron.browserWindow(this.page);
    await window.evaluate((it, size) => it.setContentSize(size.width, size.height), { width, height });
    await this.page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, {
      width,
      height,
    });
    await this.settle();
  }

  async screenshot(path: string) {
    await this.settle();
    await this.page.screenshot({ path });
  }

  /** Runs axe on the window as it is now, in both themes. */
  async expectAccessible() {
    for (const theme of ['dark', 'light'] as const) {
      await this.setTheme(theme);
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode(true).analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}\n${it.failureSummary}`));
      expect(found, `axe, in the ${theme} theme`).toEqual([]);
    }
  }

  /** The process ids of the engines, oldest first. The newest may be the idle spare. */
  enginePids() {
    return this.electron.evaluate(({ app }) =>
      app
        .getAppMetrics()
        .filter(({ name }) => name === 'Faultline engine')
        .sort((a, b) => a.creationTime - b.creationTime)
        .map(({ pid }) => pid),
    );
  }

  /** Waits for fonts, a painted frame and the end of transitions. */
  private settle() {
    return this.page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const ending = document.getAnimations().filter((it) => it.effect?.getTiming().iterations === 1);
      await Promise.allSettled(ending.map((it) => it.finished));
    });
  }
}
