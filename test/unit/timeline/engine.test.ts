import { expect, test } from 'vitest';
import { tablesApi } from '#engine/api/tables';
import { timelineApi } from '#engine/api/timeline';
import type { Filter } from '#engine/context';
import { segmentsIn } from '#shared/timeline/segments';
import { madeUpRun } from '../../bench/made-up-run';
import { openText, recorded } from '../support/logs';

async function open(text: string, filter: Filter | null = null) {
  const context = { ...(await openText(text)), filter };
  return { ...timelineApi(context), ...tablesApi(context), analysis: context.analysis };
}
const lanesUpTo = (count: number) => Array.from({ length: count }, (_, lane) => lane);

test('thousands of calls are answered in a few bars, with the panic apart', async () => {
  const api = await open([...madeUpRun({ calls: 5000, atOnce: 10 })].join(''));
  const { extent, groups } = api.timelineOutline(0)!;
  const bars = api
    .timelineBars({ run: 0, ...extent, width: 200, lanes: lanesUpTo(groups[0]!.laneCount), dims: false })
    .flat();
  expect(bars.reduce((sum, bar) => sum + bar.count, 0)).toBe(5000);
  expect(bars.length).toBeLessThan(40);
  expect(bars.filter((bar) => bar.status === 'panicked')).toMatchObject([{ count: 1, label: 'demo_thing.all[4999]' }]);
});

test('the framed culprit shows its exchanges, and the exit is in view', async () => {
  const api = await open(recorded('cloudsearch-trace'));
  const culprit = api.analysis.failures[0]!.call!;
  const { view, lane } = api.timelineFrame(0, [culprit], 800)!;
  expect(api.analysis.runs[0]!.exits[0]!.at).toBeLessThan(view.end);
  const bars = api.timelineBars({ run: 0, ...view, width: 800, lanes: [lane], dims: false })[0]!;
  const { segments } = bars.find((bar) => bar.call === culprit)!;
  expect(segments!.at(-1)).toMatchObject({ label: 'DescribeIndexFields 200', outcome: 'ok' });
  const waiting = api.timelineBars({ run: 0, ...view, width: 800, lanes: lanesUpTo(10), dims: false }).flat();
  const cutOff = waiting.find((bar) => bar.status === 'cut-off')!;
  expect(cutOff.segments!.at(-1)).toMatchObject({ outcome: 'unanswered', end: cutOff.end });
});

test('a filter dims bars and leaves out rows, but only when asked to', async () => {
  const hasCall: Filter['hasCall'] = (_, call) => call.rpc === 'ReadResource';
  const api = await open(recorded('throttled'), { entries: [], hasEntry: () => false, hasCall, highlights: () => [] });
  const request = { run: 0, ...api.timelineOutline(0)!.extent, width: 1_000_000, lanes: lanesUpTo(20) };
  const lit = (dims: boolean) =>
    api
      .timelineBars({ ...request, dims })
      .flat()
      .filter((bar) => !bar.isDimmed);
  expect(lit(true)).toHaveLength(35);
  expect(lit(false).length).toBeGreaterThan(100);
  expect(api.callCount({ run: 0, narrowing: 'search' })).toBe(35);
  expect(api.callCount({ run: 0, narrowing: null })).toBe(api.analysis.calls(0).length);

  const view = { run: 0, narrowing: 'search', column: 'duration', isDescending: true } as const;
  const [slowest] = api.callRows(view, 0, 1);
  expect(slowest!.resourceType).toBe('aws_iam_role');
  expect(api.rowOfCall(view, slowest!.index)).toBe(0);
  expect(api.rowOfCall(view, 0)).toBeNull();
});

test('a run or call that is gone has no answer, and is no error', async () => {
  const api = await open(recorded('cloudsearch-console'));
  const answers = [api.timelineOutline(7), api.placedCall(0, 9999), api.timelineFrame(7, [0], 800), api.callTiming(7)];
  expect(answers).toEqual([null, null, null, null]);
});

test('a call that polls for hours gives no more segments than pixels, and keeps its one failure', () => {
  const polls = Array.from({ length: 10_000 }, (_, at) => ({
    start: at,
    end: at + 0.5,
    entry: at,
    label: '',
    outcome: at === 5005 ? ('failed' as const) : ('ok' as const),
  }));
  const kept = segmentsIn(polls, { start: 0, end: 10_000 }, 100);
  expect(kept.length).toBeLessThanOrEqual(102);
  expect(kept.filter(({ outcome }) => outcome === 'failed')).toHaveLength(1);
});

test('an interrupt has its place on the axis', async () => {
  const interruptOf = async (name: string) => (await open(recorded(name))).timelineOutline(0)!.interrupt;
  expect(await interruptOf('ctrl-c')).toBe(Date.parse('2027-01-02T13:59:55.174Z'));
  expect(await interruptOf('cloudsearch-trace')).toBeNull();
});
