import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

function goroutines(page: Page) {
  const pane = page.getByRole('region', { name: 'Goroutines' });
  const tree = pane.getByRole('treegrid');
  return {
    pane,
    tree,
    row: (name: string | RegExp) => tree.getByRole('row', { name }),
    press: (name: string) => pane.getByRole('button', { name, exact: true }).click(),
    rowCount: async () => Number(await tree.getAttribute('aria-rowcount')),
  };
}

test('folds and unfolds 56 goroutines', async ({ app }) => {
  await app.dropLog('read-traceback-all');
  const { pane, tree, row, press, rowCount } = goroutines(app.page);
  await expect(pane).toContainText(/56 in \d+ groups/);
  await expect(tree.getByRole('row').first()).toContainText('panicked');
  await expect(row('panicked')).toHaveAttribute('aria-expanded', 'true');
  await expect(row('provider code')).toBeVisible();
  await app.expectAccessible();

  const opened = await rowCount();
  await press('Collapse all');
  await expect(row('provider code')).toBeHidden();
  await expect(tree.getByRole('row', { expanded: true })).toHaveCount(0);
  const collapsed = await rowCount();

  await press('Expand all');
  await expect.poll(rowCount).toBeGreaterThan(opened * 3);
  await expect(tree.getByRole('row', { expanded: false })).toHaveCount(0);

  await press('Collapse all');
  await expect.poll(rowCount).toBe(collapsed);
  await expect(row('panicked')).toHaveAttribute('aria-expanded', 'false');
  await row('panicked').click();
  await expect.poll(rowCount).toBe(opened);
  // The count comes before the rows, and a key acts on the row that is on screen.
  await expect(row('panicked')).toHaveAttribute('aria-expanded', 'true');
  await app.page.keyboard.press('ArrowLeft');
  await expect.poll(rowCount).toBe(collapsed);
  await expect(tree.getByRole('row').nth(1)).toHaveAttribute('aria-expanded', 'false');
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('ArrowRight');
  await expect(tree.getByRole('row').nth(1)).toHaveAttribute('aria-expanded', 'true');
});

test('filters and copies', async ({ app }) => {
  await app.dropLog('read-traceback-all');
  const { pane, row, press } = goroutines(app.page);
  await press('Filter goroutines');
  await app.page.keyboard.type('readLoop');
  await expect(pane).toContainText(/\d+ of 56/);
  await expect(row('panicked')).toBeHidden();
  await press('Copy');
  await expect.poll(() => app.clipboardText()).toMatch(/^panic: .*goroutine \d+ \[.*readLoop/s);
  await pane.getByRole('textbox').fill('no such function');
  await expect(pane).toContainText('No goroutine matches');
});

test('links frames to their source at the right version', async ({ app }) => {
  const opened = await app.catchLinks();
  await app.dropLog('aws-read-set-item-no-address');
  const { row } = goroutines(app.page);
  await row('raised here').getByRole('link').click();
  await row('3 plugin SDK frames').click();
  await row('(*ResourceData).Set').click({ position: { x: 20, y: 5 } });
  await app.page.keyboard.press('Enter');
  const folder = 'https://github.com/hashicorp/terraform-plugin-sdk/blob/v2.33.0/helper/schema';
  await expect.poll(opened).toEqual([`${folder}/field_writer_map.go#L330`, `${folder}/resource_data.go#L230`]);
});

test('reaches the end of 50,000 different goroutines', async ({ app, files }) => {
  const dump = Array.from(
    { length: 50_000 },
    (_, at) => `goroutine ${at + 1} [select]:\nmain.f${at}()\n\ta.go:1 +0x1\n`,
  );
  await app.drop(files.write('dump.log', `panic: boom\n\n${dump.join('\n')}`));
  const { tree, row, press, rowCount } = goroutines(app.page);
  await expect(row('panicked')).toBeVisible({ timeout: 30_000 });
  await press('Expand all');
  await expect.poll(rowCount).toBe(100_000);
  await tree.press('End');
  await expect(row('goroutine 50000')).toBeVisible();
});

test('says why there is no trace', async ({ app }) => {
  await app.paste(
    'Error: Plugin did not respond\n\nThe plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ReadResource call.\n',
  );
  await expect(goroutines(app.page).pane).toContainText('its stack is not in this log');
});
