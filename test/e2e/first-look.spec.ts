import { CLOUDSEARCH } from './support/files';
import { expect, test } from './support/test';

const CRASHES = [
  { log: 'cloudsearch-trace', rpc: 'ReadResource', address: CLOUDSEARCH, frame: 'domain.go:333', collateral: 9 },
  { log: 'cloudsearch-debug', rpc: 'ReadResource', address: CLOUDSEARCH, frame: 'domain.go:333', collateral: 15 },
  {
    log: 'apply-trace',
    rpc: 'ApplyResourceChange',
    address: 'module.registry["team b"].aws_ecr_repository.this[1]',
    frame: 'repository.go:149',
    collateral: 15,
  },
];

for (const { log, rpc, address, frame, collateral } of CRASHES) {
  test(`dropping ${log} shows the call that panicked in every pane`, async ({ app }) => {
    const { page } = app;
    await app.dropLog(log);
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await expect(verdict.getByRole('heading', { level: 1 })).toContainText(`panicked in ${rpc} for ${address}`);
    await expect(verdict).toContainText(frame);
    await expect(verdict).toContainText(`${collateral} other resources`);

    const highlighted = page.getByRole('listbox', { name: 'gRPC calls' }).getByRole('option', { selected: true });
    await expect(highlighted).toHaveAccessibleName(/panicked/i);
    expect(await highlighted.getAttribute('aria-label')).toContain(rpc);
    expect(await highlighted.getAttribute('aria-label')).toContain(address);
    await expect(page.getByRole('region', { name: 'Goroutines' }).getByText(frame)).toBeInViewport();

    const panic = page.getByRole('treegrid', { name: 'Log entries' }).getByRole('row', { selected: true });
    await expect(panic).toContainText('panic: ');
    await expect(panic).toBeInViewport();
    await expect(page.getByRole('combobox', { name: 'Search' })).toHaveValue(/^call:[\da-f]{8}$/);
    await app.expectAccessible();
  });
}

test('a healthy log is shown whole, with the timeline across the window', async ({ app }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-good');
  await expect(page.getByRole('listbox', { name: 'gRPC calls' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Goroutines' })).toHaveCount(0);
  await expect(app.search).toHaveValue('');
  await expect(app.entries.getByText('Terraform version')).toBeInViewport();
});

test('choosing another call lists its entries, and one key leads back to the failure', async ({ app }) => {
  const { page } = app;
  await app.dropLog('cloudsearch-trace');
  const entries = app.entries;
  await expect(entries).toContainText('panic: ');
  await page.getByRole('listbox', { name: 'gRPC calls' }).press('ArrowLeft');
  await expect(entries).not.toContainText('panic: ');
  await expect(entries).toContainText('Received request');
  await page.keyboard.press('ControlOrMeta+J');
  await expect(entries.getByRole('row', { selected: true })).toContainText('panic: ');
});
