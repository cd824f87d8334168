import { expect, test } from 'vitest';
import { addCount } from '#shared/collections';
import { openText, recorded } from './support/logs';
import { analysisOf, madeLog } from './support/made-run';

test.each(['cloudsearch-trace', 'apply-trace', 'tf13-aws3-trace'])(
  'the counts of %s are those of the calls listed, wherever its chunks end',
  async (name) => {
    const { analysis } = await openText(recorded(name), { chunkBytes: 100_000 });
    const listed = new Map();
    for (const { rpc } of analysis.calls(0)) addCount(listed, rpc);
    expect(analysis.runs[0].callCounts).toEqual(Object.fromEntries(listed));
  },
);

test('calls that two protocols name differently are added up', async () => {
  const log = madeLog().received(1, 'ValidateResourceTypeConfig').received(2, 'ValidateResourceConfig');
  expect((await analysisOf(log)).runs[0].callCounts).toEqual({ ValidateResourceConfig: 2 });
});
