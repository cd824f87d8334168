import { bisect } from '../bisect';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Run } from './run';
import type { RunFacts } from './run-facts';

export interface Axis extends Pick<Run, 'axis' | 'start' | 'end'> {
  /** Where an entry stands. One with no time stands with the last that has. */
  at(entry: EntryIndex): number;
}

/** How many records are tried for a time, from each end of a stretch. */
const PROBES = 100;

export function readAxis(facts: RunFacts): Axis {
  const { log, range } = facts;
  const stretches = timedStretches(facts);
  const start = stretches[0]?.start ?? 0;
  const end = stretches.reduce((latest, stretch) => Math.max(latest, stretch.end), start);
  if (end === start || isToldByProgress(facts)) {
    return { axis: 'order', start: range.from, end: range.to, at: (entry) => entry };
  }
  const before = (entry: EntryIndex) => stretches[bisect(stretches.length, (at) => stretches[at]!.from > entry) - 1];
  return { axis: 'time', start, end, at: (entry) => log.time(entry) || (before(entry)?.end ?? start) };
}

/** Whether console progress is all that tells of the run. A few errors with times do not give it a clock. */
function isToldByProgress({ log, range, output, requests }: RunFacts): boolean {
  const isUntimed = output.progress.some(({ time }) => time === null);
  return isUntimed && log.markers(['walk', 'plugin-started'], range).length === 0 && requests().length === 0;
}

/** The stretches of records between console text, with their first and last times. */
function timedStretches({ log, range }: RunFacts): (EntryRange & { start: number; end: number })[] {
  const firstTime = (from: EntryIndex, step: number, count: number) => {
    for (let tried = 0; tried < Math.min(count, PROBES); tried++) {
      const time = log.time(from + tried * step);
      if (!Number.isNaN(time)) return time;
    }
    return Number.NaN;
  };
  const printed = [...log.consoleRanges(range), { from: range.to, to: range.to }];
  return printed.flatMap(({ from: to }, at) => {
    const from = printed[at - 1]?.to ?? range.from;
    const start = firstTime(from, 1, to - from);
    const end = firstTime(to - 1, -1, to - from);
    return start || end ? { from, to, start: start || end, end: end || start } : [];
  });
}
