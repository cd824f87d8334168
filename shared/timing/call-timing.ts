import type { Call } from '../calls/call';
import type { Run } from '../calls/run';
import { phasesOf } from '../timeline/phases';
import { hull, lengthOf, type Span } from '../timeline/span';
import { concurrencyOf, peaksOf, timeWhile } from './concurrency';
import { longestOf, type Total, totalsBy } from './totals';

/** How many rows each list of the Time pane has at most. */
export const LISTED = 10;
const LOAD_BUCKETS = 240;

/** Where a run's time went, as far as its calls show. */
export interface CallTiming {
  extent: Span;
  callCount: number;
  /** Some calls have no logged boundaries, so their times are lower bounds. */
  isApproximate: boolean;
  /** The log is a bundle's, so its totals and pauses are not the run's. */
  isTrimmed: boolean;
  byPhase: Total<Span>[];
  byRpc: Total<Call>[];
  byType: Total<Call>[];
  slowest: Call[];
  /** Calls with no end in the log, or that a crash or an interrupt cut off. The longest are listed. */
  unended: { count: number; longest: Call[] };
  /** The most calls open at once, in equal parts of `extent`. */
  load: number[];
  peak: number;
  timeAtPeak: number;
  /** During which no call was open. */
  idle: number;
}

/** On an order axis, what lies outside the calls is only other text, such as a long trace. */
export const extentOf = (run: Run, calls: readonly Call[]): Span =>
  run.axis === 'order' ? hull(calls) : hull([run, hull(calls)]);

/** A call that found its plugin dead is approximate even in a TRACE log, which says nothing about the others. */
export const hasApproximateTimes = (calls: readonly Call[]) =>
  calls.some((call) => call.approximate && call.status !== 'cut-off');

/** Suspects were all under way when the plugin died. */
const neverEnded = ({ status }: Call) => status === 'open' || status === 'cut-off' || status === 'suspect';

export function timeCalls(run: Run, calls: readonly Call[], isTrimmed = false): CallTiming {
  const extent = extentOf(run, calls);
  const concurrency = concurrencyOf(calls);
  const load = peaksOf(concurrency, extent, LOAD_BUCKETS);
  const peak = Math.max(...load);
  const unended = calls.filter(neverEnded);
  return {
    extent,
    callCount: calls.length,
    isApproximate: hasApproximateTimes(calls),
    isTrimmed,
    byPhase: totalsBy(phasesOf(run), (phase) => phase.name),
    byRpc: totalsBy(calls, (call) => call.rpc).slice(0, LISTED),
    byType: totalsBy(calls, (call) => call.resourceType).slice(0, LISTED),
    slowest: longestOf(calls, LISTED),
    unended: { count: unended.length, longest: longestOf(unended, LISTED) },
    load,
    peak,
    timeAtPeak: timeWhile(concurrency, (open) => open === peak),
    idle: lengthOf(extent) - timeWhile(concurrency, (open) => open > 0),
  };
}
