import { bisect } from '#shared/bisect';
import type { Call } from '#shared/calls/call';
import { getOrInsert } from '#shared/collections';
import { type EntryIndex, LEVELS } from '#shared/log/entry';
import { type Highlight, highlighter } from '#shared/search/highlight';
import type { Clause } from '#shared/search/query';
import type { RangeFilter } from '#shared/search/time-range';
import type { Filter } from '../context';
import type { OpenLog } from '../open-log';
import { withinTime } from './guard';

const HIGHLIGHT_MS = 1000;

const isErrorLevel = ({ term, isNegated }: Clause) =>
  term.kind === 'level' && !isNegated && term.levels >> LEVELS.indexOf('error') !== 0;

/** The hits of a search so far, as the panes consult them. */
export function hitFilter(opened: OpenLog, entries: Uint32Array, clauses: Clause[], range: RangeFilter | null): Filter {
  const positionOf = (entry: EntryIndex) => bisect(entries.length, (at) => entries[at]! >= entry);
  const hasEntry = (entry: EntryIndex) => entries[positionOf(entry)] === entry;
  const requestIdsByRun = new Map<number, Set<string | null>>();
  let highlight = highlighter(clauses);

  const requestIdsIn = (run: number) =>
    getOrInsert(requestIdsByRun, run, () => {
      const { from, to } = opened.analysis.runs[run]!;
      const ids = new Set<string | null>();
      for (const entry of entries.subarray(positionOf(from), positionOf(to))) ids.add(opened.log.requestId(entry));
      ids.delete(null);
      return ids;
    });

  const isAboutCallsOnly = clauses.every(({ term }) => term.kind === 'call');
  return {
    entries,
    hasEntry,
    asksForErrors: range === null && clauses.every(isErrorLevel),
    hasCall(run: number, call: Call) {
      if (range && !range.hasCall(run, call)) return false;
      const rulesOut = ({ term, isNegated }: Clause) =>
        term.kind === 'call' && term.test(call, opened.analysis.runs[run]!) === isNegated;
      if (clauses.some(rulesOut)) return false;
      return isAboutCallsOnly || requestIdsIn(run).has(call.requestId) || call.otherEntries.some(hasEntry);
    },
    highlighting(build) {
      if (!highlight) return build(null);
      // A time limit starts a thread, which is too slow for each text. So a dry run gathers them for one limit.
      const found = new Map<string, ReturnType<Highlight>>();
      build((text) => getOrInsert(found, text, () => []));
      try {
        withinTime(HIGHLIGHT_MS, () => {
          for (const text of found.keys()) found.set(text, highlight!(text));
        });
      } catch {
        // A pattern that runs away on these rows would do so on the next.
        highlight = null;
      }
      return build((text) => found.get(text) ?? []);
    },
  };
}
