import type { RunEnding } from '../api/problems';
import type { Run } from '../calls/run';
import type { Analysis } from '../diagnosis/analysis';
import type { Log } from '../log/log';
import type { Marker } from '../log/markers';
import { statedEnding } from '../report/gaps';

/** The graph walk that each command ends with. */
const LAST_WALKS: Record<string, RegExp> = {
  validate: /^Validate/,
  plan: /^Plan/,
  apply: /^(?:Apply|Destroy)/,
  destroy: /^(?:Apply|Destroy)/,
  refresh: /^(?:Plan|Refresh)/,
  import: /^(?:Import|Plan)/,
};

const CLOSING_WORDS = /(?:Apply|Destroy) complete|No changes\.|Plan: \d/;
/** Outputs are printed after the summary. */
const CLOSING_REACH = 5;

export const countOpenCalls = (analysis: Analysis, run: Run) =>
  analysis.calls(run.index).filter(({ status }) => status === 'open').length;

/** A run with no failure is known to be healthy only if it is `complete`. */
export function runEnding(log: Log, analysis: Analysis, run: Run): RunEnding {
  const stated = statedEnding(log);
  if (stated) return stated;
  const markers = log.markers(['plugin-started', 'plugin-exited', 'walk'], run);
  const count = (kind: Marker['kind']) => markers.filter((marker) => marker.kind === kind).length;
  if (count('plugin-started') > count('plugin-exited')) return 'cut-off';
  if (finishedLastWalk(markers, run) || printedSummary(log, run)) return 'complete';
  return countOpenCalls(analysis, run) > 0 ? 'cut-off' : 'unknown';
}

/** Core stops its plugins when a walk is over. */
function finishedLastWalk(markers: Marker[], { command }: Run): boolean {
  const walk = markers.findLast(({ kind }) => kind === 'walk');
  return Boolean(walk && LAST_WALKS[command ?? '']?.test(walk.value)) && markers.at(-1)!.kind === 'plugin-exited';
}

/** A plan's summary is no end where the apply goes on below it. */
function printedSummary(log: Log, run: Run): boolean {
  const printed = log.markers(['console', 'progress', 'ui'], run).slice(-CLOSING_REACH);
  const closing = printed.findLastIndex(({ entry }) => CLOSING_WORDS.test(log.text(entry)));
  const isProgress = ({ kind, entry }: Marker) => kind === 'progress' || log.text(entry).includes('"hook"');
  return closing >= 0 && !printed.slice(closing + 1).some(isProgress);
}

/** Null for a run with a failure, which says more. */
export function runEndings({ runs, failures }: Analysis, endingOf: (run: Run) => RunEnding): (RunEnding | null)[] {
  const failed = new Set(failures.map(({ run }) => run));
  return runs.map((run) => (failed.has(run.index) ? null : endingOf(run)));
}
