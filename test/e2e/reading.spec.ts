import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

/**
 * A scan ends when it will, so the page is kept from hearing of it: it gets no status past the first that has entries.
 * Cancel is answered with that status, as it would be by an engine that had got no further.
 */
function stayAtFirstEntries(page: Page) {
  return page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage')!;
    Object.defineProperty(MessagePort.prototype, 'onmessage', {
      set(listener) {
        let held: object | undefined;
        set!.call(this, ({ data }) => {
          const status = data.m === 'onStatus' ? data.a[0] : data.r;
          if (status?.phase && held) return;
          if (status?.phase && status.entryCount > 0) held = status;
          listener({ data });
        });
        this.postMessage = (message) => {
          if (message.m !== 'cancel') return postMessage.call(this, message);
          listener({ data: { t: 'q', m: 'onStatus', a: [{ ...held, phase: 'cancelled' }] } });
        };
      },
    });
  });
}

test('Cancel stops an engine that is still opening its log', async ({ app, files }) => {
  test.skip(process.platform === 'win32', 'It needs a named pipe.');
  const { page } = app;
  const path = files.endless('endless.log');
  await app.drop(path);
  await expect(app.tabs).toHaveAccessibleName('reading endless.log');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert')).toContainText('Reading was cancelled');

  files.replace(path, 'all there is\n');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(app.entries).toContainText('all there is');
});

test('rows appear while a log is read, and stay when reading is cancelled', async ({ app, files }) => {
  const { page } = app;
  await stayAtFirstEntries(page);
  await app.drop(files.write('long.log', '2025-03-04T10:00:00.000Z [INFO]  one of many\n'.repeat(600_000)));
  await expect(app.entries).toContainText('one of many');
  await expect(page.getByRole('progressbar', { name: 'Reading' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Export bug report' })).toBeDisabled();

  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert')).toContainText('Reading was cancelled. What follows rests on only the first');
  await expect(app.verdict).toContainText('No verdict: reading was cancelled');
  await expect(app.entries).toContainText('one of many');
  await expect(app.tabs).toHaveAccessibleName('partly read long.log');
});
