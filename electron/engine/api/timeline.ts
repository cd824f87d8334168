import type { TimelineApi, TimelineOutline } from '#shared/api/timeline';
import type { Call } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { unique } from '#shared/collections';
import { callExchanges } from '#shared/http/exchanges';
import { memoize } from '#shared/memoize';
import { type Bar, barsOf, kindOf } from '#shared/timeline/bars';
import { frameOf } from '#shared/timeline/frame';
import { interruptPosition } from '#shared/timeline/interrupt';
import { barEnd, type Layout, layOut } from '#shared/timeline/lanes';
import { segmentsIn, toSegments } from '#shared/timeline/segments';
import { lengthOf, type Span } from '#shared/timeline/span';
import { nearestIn, stepFrom } from '#shared/timeline/steps';
import { extentOf, hasApproximateTimes } from '#shared/timing/call-timing';
import { concurrencyOf, peaksOf } from '#shared/timing/concurrency';
import type { EngineContext, Filter } from '../context';

const LOAD_BUCKETS = 1200;
/** A bar has to be this wide to show its HTTP exchanges. */
const SEGMENTED_PIXELS = 90;
/** Exchanges are read from the file, so one answer has them for no more bars than this. */
const MOST_SEGMENTED_BARS = 200;

function outline(run: Run, calls: readonly Call[], { groups }: Layout, interrupt: number | null): TimelineOutline {
  const { start, end } = calls.length > 0 ? extentOf(run, calls) : run;
  const extent = { start, end: barEnd({ start, end }) };
  const concurrency = concurrencyOf(calls, barEnd);
  return {
    run: run.index,
    to: run.to,
    extent,
    groups,
    kinds: unique(unique(calls.map((call) => call.rpc)).map(kindOf)),
    statuses: unique(calls.map((call) => call.status)),
    hasApproximate: hasApproximateTimes(calls),
    interrupt,
    load: peaksOf(concurrency, extent, LOAD_BUCKETS),
  };
}

export function timelineApi(context: EngineContext): TimelineApi {
  const callsOf = (run: number) => context.analysis.calls(run);
  const layoutOf = memoize((calls: Call[]) => layOut(calls));
  const outlineOf = memoize((run: Run) => {
    const calls = callsOf(run.index);
    return outline(run, calls, layoutOf(calls), interruptPosition(context.log, run, context.analysis.failures));
  });
  // By call: 0 until the filter has been asked, then 1 to accept and -1 to reject.
  const rulingsOf = memoize((_: Filter) => memoize((calls: Call[]) => new Int8Array(calls.length)));
  const segmentsOf = memoize((run: Run) =>
    memoize((call: Call) => toSegments(call, callExchanges(context, run.index, call))),
  );

  function rejectedBy(filter: Filter, run: number) {
    const rulings = rulingsOf(filter)(callsOf(run));
    return (call: Call) => {
      rulings[call.index] ||= filter.hasCall(run, call) ? 1 : -1;
      return rulings[call.index]! < 0;
    };
  }

  function addSegments(run: Run, bars: Bar[], span: Span, pixel: number): void {
    const wide = bars.filter((bar) => bar.count === 1 && lengthOf(bar) >= SEGMENTED_PIXELS * pixel);
    if (wide.length > MOST_SEGMENTED_BARS) return;
    for (const bar of wide) bar.segments = segmentsIn(segmentsOf(run)(callsOf(run.index)[bar.call]!), span, pixel);
  }

  return {
    timelineOutline(index) {
      const run = context.analysis.runs[index];
      return run ? outlineOf(run) : null;
    },

    timelineBars(request) {
      const { run, dims } = request;
      const { lanes } = layoutOf(callsOf(run));
      const pixel = lengthOf(request) / request.width;
      const isRejected = dims && context.filter ? rejectedBy(context.filter, run) : () => false;
      const bars = request.lanes.map((lane) => barsOf(lanes[lane] ?? [], request, pixel, isRejected));
      const known = context.analysis.runs[run];
      if (known?.axis === 'time') addSegments(known, bars.flat(), request, pixel);
      return bars;
    },

    timelineFrame(run, indexes, width) {
      const calls = callsOf(run);
      const subjects = indexes.flatMap((index) => calls[index] ?? []);
      if (!subjects[0]) return null;
      return {
        view: frameOf(subjects, calls, context.analysis.runs[run]!.exits, width),
        lane: layoutOf(calls).laneOf[subjects[0].index]!,
      };
    },

    placedCall(run, index) {
      const calls = callsOf(run);
      return calls[index] ? { ...calls[index], lane: layoutOf(calls).laneOf[index]! } : null;
    },

    nearestCall(run, lane, position) {
      const calls = layoutOf(callsOf(run)).lanes[lane];
      return calls ? nearestIn(calls, position).index : null;
    },

    callAfterStep(run, index, step) {
      const calls = callsOf(run);
      return calls[index] ? (stepFrom(layoutOf(calls), calls[index], step)?.index ?? null) : null;
    },
  };
}
