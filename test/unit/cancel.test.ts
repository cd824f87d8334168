import { expect, test } from 'vitest';
import { createEngine } from '#engine/engine';
import type { LogStatus } from '#shared/api/session';
import { scratchFile } from './support/logs';

test('a scan that is cancelled stops, and keeps the entries that it has read', async () => {
  const lineCount = 600_000;
  const path = scratchFile('2025-03-04T10:00:00.000Z [INFO]  one of many\n'.repeat(lineCount));
  let engine!: ReturnType<typeof createEngine>;
  const last = await new Promise<LogStatus>((resolve) => {
    function onStatus(status: LogStatus) {
      if (status.phase !== 'opening' && status.phase !== 'reading') resolve(status);
      // From within the report, so that the scan cannot run on in the meantime.
      else if (status.entryCount > 0) engine.api.cancel();
    }
    engine = createEngine({ path }, { onStatus, onSearch() {} });
  });

  expect(last.phase).toBe('cancelled');
  expect(last.entryCount).toBeGreaterThan(0);
  const [row] = await engine.api.logRows({ inContext: false, failuresOfRun: null }, 0, 1);
  expect(row.spans[0].text).toBe('one of many');
  await engine.close();
});
