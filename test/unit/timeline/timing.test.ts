import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Call } from '#shared/calls/call';
import { runExchanges } from '#shared/http/exchanges';
import { lengthOf } from '#shared/timeline/span';
import { timeExchanges } from '#shared/timing/api-timing';
import { timeCalls } from '#shared/timing/call-timing';
import { concurrencyOf, elapsedIn, peaksOf } from '#shared/timing/concurrency';
import { explainTiming } from '#shared/timing/explain';
import { retriesOf } from '#shared/timing/retries';
import { longestOf, totalsBy } from '#shared/timing/totals';
import { callsFrom, madeRun } from '../support/call-diagram';
import { openText, recorded } from '../support/logs';

const anySpans = fc.array(fc.tuple(fc.nat(30), fc.nat(10)).map(([start, length]) => ({ start, end: start + length })));
const explain = (calls: Call[], isLive = false) =>
  explainTiming({ calls: timeCalls(madeRun({}), calls), api: null, isLive });

test('load and elapsed time agree with counting at every moment', () => {
  fc.assert(
    fc.property(anySpans, (spans) => {
      const counted = Array.from(
        { length: 40 },
        (_, at) => spans.filter(({ start, end }) => start <= at && at < end).length,
      );
      expect(peaksOf(concurrencyOf(spans), { start: 0, end: 40 }, 40)).toEqual(counted);
      expect(elapsedIn(spans)).toBe(counted.filter(Boolean).length);
    }),
  );
});

test('the longest are those that sorting would give', () => {
  fc.assert(
    fc.property(anySpans, (spans) => {
      expect(longestOf(spans, 3)).toEqual(spans.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 3));
    }),
  );
});

test('totals sum what ran side by side', () => {
  const calls = callsFrom(`
    tls |a----
    aws |b--
    aws |c---`);
  expect(totalsBy(calls, (call) => call.provider)).toMatchObject([
    { name: 'aws', count: 2, time: 7, longest: { address: 'c' } },
    { name: 'tls', count: 1, time: 5 },
  ]);
});

test.each([
  ['|a- b>>>>>>', '1 call never ended: ReadResource b had been open for 7.0 s when the log stops.'],
  ['|a///\n|  b/', '2 calls were cut off: the longest, ReadResource a, had been open for 4.0 s.'],
  [`|a${'-'.repeat(18)}b\n|${' '.repeat(19)}c/`, 'The slowest call, ReadResource a'],
  ['|a-b-------', "The slowest call, ReadResource b, took 8.0 s of the run's 10.0 s."],
  ['|a       b-', "No call was open for 7.0 s of the run's 10.0 s"],
  ['|a-b-c-d-e-\n'.repeat(10), "10 calls were open at once for 10.0 s of the run's 10.0 s"],
  ['|a-b-c-d-e-', 'ReadResource took the most time: 10.0 s summed over 5 calls, in a run of 10.0 s.'],
])('%j is explained as: %s', (diagram, lead) => {
  expect(explain(callsFrom(diagram, 1000))[0]).toContain(lead);
});

test('an open call of a live log is running, not stuck', () => {
  expect(explain(callsFrom('|a>>', 1000), true)[0]).toBe(
    '1 call is still running: ReadResource a has taken 3.0 s so far.',
  );
});

test('gaps between approximate calls are not called idle', () => {
  const calls = callsFrom('|a       b-', 1000).map((call) => ({ ...call, approximate: true }));
  expect(explain(calls).join(' ')).not.toContain('No call was open');
});

test('a throttled run says so first', async () => {
  const opened = await openText(recorded('throttled'));
  const api = timeExchanges(runExchanges(opened, 0), opened.analysis.calls(0));
  expect(api.retried).toMatchObject([{ operation: 'IAM GetRole', retries: 8, throttled: 8, cause: 'Throttling' }]);
  const calls = timeCalls(opened.analysis.runs[0]!, opened.analysis.calls(0));
  expect(calls.slowest.slice(0, 2).map((call) => call.resourceType)).toEqual(['aws_iam_role', 'aws_iam_role']);
  expect(explainTiming({ calls, api, isLive: false })[0]).toMatch(
    /^The API throttled IAM GetRole 8 times\. Retrying held/,
  );
});

test('a request that got no reply counts for as long as its call waited', async () => {
  const opened = await openText(recorded('provider-sigquit'));
  const [first] = timeExchanges(runExchanges(opened, 0), opened.analysis.calls(0)).byOperation;
  expect(first).toMatchObject({ name: 'IAM GetRole', longest: { response: null } });
  expect(Math.round((first.longest.end - first.longest.start) / 1000)).toBe(75);
});

test('retries are counted only where the runs fit the limit together', async () => {
  const opened = await openText(recorded('throttled').repeat(2));
  const counted = (calls: number) =>
    retriesOf(
      opened,
      opened.analysis.runs.map((run) => ({ ...run, callCounts: { ReadResource: calls } })),
    ).map(({ run }) => run);
  expect([1000, 1001].map(counted)).toEqual([[1, 2], []]);
});
