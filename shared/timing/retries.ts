import type { Run } from '../calls/run';
import { type Analysed, runExchanges } from '../http/exchanges';
import { isTrimmed } from '../report/gaps';
import { formatDuration, plural } from '../text/format';
import { type RetryTotals, timeExchanges } from './api-timing';

/** Counting retries reads every HTTP dump. Past this many calls, that waits until the Time pane is opened. */
export const MAX_CALLS_FOR_RETRIES = 2000;

export interface RunRetries extends RetryTotals {
  /** From 1. */
  run: number;
}

/** Such as `Throttled 8 times, 18.0 s lost`. Null where nothing was retried. */
export function retriesText({ throttled, retries, lost }: RetryTotals): string | null {
  if (throttled + retries === 0) return null;
  const what = throttled ? `Throttled ${plural(throttled, 'time')}` : plural(retries, 'API retry', 'API retries');
  return lost > 0 ? `${what}, ${formatDuration(lost)} lost` : what;
}

/** Those of `runs` that were held up. The limit is on all together, since a list of some would pass for the whole. */
export function retriesOf(opened: Analysed, runs: readonly Run[]): RunRetries[] {
  const calls = runs.flatMap(({ callCounts }) => Object.values(callCounts)).reduce((sum, count) => sum + count, 0);
  if (calls === 0 || calls > MAX_CALLS_FOR_RETRIES || isTrimmed(opened.log)) return [];
  return runs.flatMap(({ index }) => {
    const { throttled, retries, lost } = timeExchanges(runExchanges(opened, index), opened.analysis.calls(index));
    return throttled + retries > 0 ? { run: index + 1, throttled, retries, lost } : [];
  });
}
