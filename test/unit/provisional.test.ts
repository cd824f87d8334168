import { expect, test, vi } from 'vitest';
import { createEngine } from '#engine/engine';
import { scratchFile } from './support/logs';
import { madeLog } from './support/made-run';

/** What is shown first and last for a run that ends as given, after enough lines to make it a large file. */
async function verdictsOf(end) {
  const log = madeLog();
  for (let line = 0; line < 17_000; line++) log.line('TRACE', 'x'.repeat(1000));
  const statuses = [];
  const path = scratchFile(end(log).text);
  const { close } = createEngine({ path }, { onStatus: (status) => statuses.push(status), onSearch() {} });
  await vi.waitFor(() => expect(statuses.at(-1)?.phase).toBe('ready'), { timeout: 30_000 });
  await close();
  expect(statuses.at(-1).provisional).toBeNull();
  return { provisional: statuses[0].provisional, final: statuses.at(-1).failures[0] };
}

const ADDRESS = 'acme_thing.a';
const crash = (rpc) => (log) => log.refresh(ADDRESS).received(1).panic(rpc).exit().lost([ADDRESS]).over();

test('the provisional verdict has what the trace proves, and names no call', async () => {
  const { provisional, final } = await verdictsOf(crash('ReadResource'));
  expect(final).toMatchObject({ address: ADDRESS, requestId: 'call-1' });
  const { message, frame, signature } = final;
  expect(provisional).toMatchObject({
    kind: 'panic',
    provider: 'acme',
    rpc: 'ReadResource',
    message,
    frame,
    signature,
  });
  expect(provisional).toMatchObject({ address: null, resourceType: null, requestId: null, evidence: [] });
});

test('it takes no RPC from the calls near the end, since an earlier one may still be open', async () => {
  const { provisional, final } = await verdictsOf(crash(null));
  expect(final.rpc).toBe('ReadResource');
  expect(provisional).toMatchObject({ kind: 'panic', rpc: null });
});
