import type { LogView } from '#shared/api/rows';
import { bisect } from '#shared/bisect';
import { readConsole } from '#shared/console/read-console';
import { readStack } from '#shared/go/read-stack';
import type { EntryIndex } from '#shared/log/entry';
import type { Log } from '#shared/log/log';
import type { EngineContext, Filter } from '../context';

/** The entries that the log pane lists, in file order. */
export interface Listing {
  count: number;
  isWhole: boolean;
  entryAt(row: number): EntryIndex;
  rowOf(entry: EntryIndex): number | null;
}

const MAX_DIAGNOSTIC_ENTRIES = 200;
const MAX_DIAGNOSTICS = 50;

const withFailures = new WeakMap<Filter, { run: number; entries: ArrayLike<EntryIndex> }>();

export function listingOf(context: EngineContext, { inContext, failuresOfRun: run }: LogView): Listing {
  const { filter, log } = context;
  if (!filter || inContext) {
    const count = log.entryCount;
    return { count, isWhole: true, entryAt: (row) => row, rowOf: (entry) => (entry < count ? entry : null) };
  }
  const entries = run === null ? filter.entries : hitsWithFailures(context, filter, run);
  return {
    // A growing log reads its last entries anew, so for a moment a hit may lie past its end.
    count: bisect(entries.length, (row) => entries[row]! >= log.entryCount),
    isWhole: false,
    entryAt: (row) => entries[row]!,
    rowOf(entry) {
      const row = bisect(entries.length, (at) => entries[at]! >= entry);
      return entries[row] === entry ? row : null;
    },
  };
}

/** The hits, and the text of the failures of the calls among them. */
function hitsWithFailures(context: EngineContext, filter: Filter, run: number): ArrayLike<EntryIndex> {
  const known = withFailures.get(filter);
  if (known?.run === run) return known.entries;
  const hits = Array.from(filter.entries);
  const failures = failureEntries(context, filter, run);
  const related = new Set([...failures, ...diagnosticBodies(context.log, [...failures, ...hits])]);
  const added = [...related].filter((entry) => !filter.hasEntry(entry));
  const entries = added.length > 0 ? Uint32Array.from([...hits, ...added]).sort() : filter.entries;
  withFailures.set(filter, { run, entries });
  return entries;
}

/** A panic carries no request id, so no search for its call finds it: these are its first line and its goroutine. */
function failureEntries({ analysis }: EngineContext, filter: Filter, run: number): EntryIndex[] {
  return analysis.failures.flatMap((failure) => {
    if (failure.run !== run) return [];
    const calls = analysis.calls(run);
    const candidates = failure.call === null ? failure.suspectCalls : [failure.call];
    if (!candidates.some((call) => filter.hasCall(run, calls[call]!))) return [];
    const traceback = analysis.traceback(failure);
    const goroutine = traceback && readStack(traceback).failing;
    return goroutine ? [failure.entry, goroutine.entry] : [failure.entry];
  });
}

/** Each line of console output is an entry, and a call is tied only to the first line of its error. */
function diagnosticBodies(log: Log, entries: EntryIndex[]): EntryIndex[] {
  const printed = entries.filter((entry) => entry < log.entryCount && log.level(entry) === 'none');
  return printed.slice(-MAX_DIAGNOSTICS).flatMap((from) => {
    const [first] = readConsole(log, { from, to: Math.min(log.entryCount, from + MAX_DIAGNOSTIC_ENTRIES) }).diagnostics;
    return first?.entries[0] === from ? first.entries : [];
  });
}
