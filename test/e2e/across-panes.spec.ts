import { expect, test } from './support/test';

test('Enter in the query bar goes to the hits of the pane that is shown', async ({ launch, files }) => {
  const app = await launch(files.log('throttled'));
  const { page } = app;
  await expect(app.entries).toContainText('Terraform version');
  const bar = app.search;
  await page.keyboard.press('ControlOrMeta+2');
  const calls = page.getByRole('grid', { name: 'Calls' });
  await expect(calls).toBeFocused();

  await bar.fill('duration:>10s');
  await bar.press('Enter');
  await expect(calls).toBeFocused();
  await expect(page.getByText('2 calls match.')).toBeVisible();
  await page.getByRole('button', { name: /^Show all/ }).click();
  await expect(bar).toHaveValue('');
  await expect(calls).toBeFocused();
});

test('every pane has keys that move the focus into it, even from under an enlarged one', async ({ app }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-trace');
  await expect(app.verdict).toContainText('panicked');
  await page.keyboard.press('ControlOrMeta+L');
  const targets = [
    app.entries,
    page.getByRole('grid', { name: 'Calls' }),
    page.getByRole('grid', { name: 'HTTP exchanges' }),
    page.getByRole('grid', { name: 'Problems' }),
    page.getByRole('tabpanel', { name: 'Time' }),
    page.getByRole('listbox', { name: 'gRPC calls' }),
    page.getByRole('treegrid', { name: 'Stacks' }),
    app.verdict.getByRole('heading', { level: 1 }),
  ];
  for (const [at, target] of targets.entries()) {
    await page.keyboard.press(`ControlOrMeta+${at + 1}`);
    await expect(target).toBeFocused();
  }
});

test('the focus follows a row into another pane', async ({ launch, files }) => {
  const app = await launch(files.log('cloudsearch-trace'));
  const { page } = app;
  await expect(app.search).toHaveValue('call:944f5262');
  await page.keyboard.press('ControlOrMeta+2');
  await expect(page.getByRole('grid', { name: 'Calls' }).getByRole('row', { selected: true })).toContainText(
    'panicked',
  );
  await page.keyboard.press('Enter');
  await expect(app.entries).toBeFocused();
});

test('Enter waits for the first hit of a search that is under way', async ({ launch, files }) => {
  const app = await launch(files.write('long.log', `${'hay\n'.repeat(2_000_000)}needle\n`));
  const { page } = app;
  await expect(page.getByRole('button', { name: 'Export bug report' })).toBeEnabled();
  const bar = app.search;
  await bar.fill('/^[^h]\\w+$/');
  await bar.press('Enter');
  await expect(page.getByRole('row', { selected: true })).toContainText('needle');
});

test('a range shows its entries, though the selected call lies outside it', async ({ launch, files }) => {
  const app = await launch(files.log('cloudsearch-trace'));
  const { page } = app;
  const bar = app.search;
  await expect(bar).toHaveValue('call:944f5262');
  await page.keyboard.press('ControlOrMeta+5');
  await page.getByRole('region', { name: 'By phase' }).getByRole('button', { name: 'validate' }).click();
  await page.keyboard.press('ControlOrMeta+1');
  await expect(bar).toHaveValue('');
  await expect(app.entries).toContainText('walkValidate');
});

test('a call from console output is listed with the whole of its error', async ({ launch, files }) => {
  const app = await launch(files.log('atlas-inconsistent-result-after-apply'));
  const { page } = app;
  await expect(app.search).toHaveValue('call:#0');
  await expect(page.getByText(/^\d+ of 10 entries/)).toBeVisible();
  await expect(app.entries).toContainText('has appeared');
});

test('the active tab stays in view among many', async ({ app, files }) => {
  const log = files.log('read-debug');
  await app.drop(...Array.from({ length: 11 }, (_, at) => files.write(`a-rather-long-name-${at}.log`, 'text\n')));
  await expect(app.tabs).toHaveCount(11);
  await app.drop(log);
  await expect(app.verdict).toContainText('panicked');
  await expect(app.tabs.last()).toBeInViewport({ ratio: 0.98 });
});

test('a fault in one pane leaves the others, and the pane can try again', async ({ launch, files }) => {
  const app = await launch(files.log('cloudsearch-trace'));
  const { page } = app;
  await expect(app.verdict).toContainText('panicked');
  // The engine answers a question that it does not know with an error.
  const mend = await page.evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      postMessage.call(this, message?.m === 'callTiming' ? { ...message, m: 'noSuchQuestion' } : message);
    };
    return () => Object.assign(MessagePort.prototype, { postMessage });
  });
  await page.getByRole('tab', { name: 'Time' }).click();
  const pane = page.getByRole('tabpanel', { name: 'Time' });
  await expect(pane).toContainText('The Time pane could not be shown');
  await expect(pane.getByRole('alert')).toContainText('noSuchQuestion');
  await expect(app.verdict).toContainText('panicked');

  await mend.evaluate((restore) => void restore());
  await pane.getByRole('button', { name: 'Try again' }).click();
  await expect(pane.getByRole('region', { name: 'Slowest calls' })).toBeVisible();
});
