import type { SearchApi } from '#shared/api/search';
import { bisect } from '#shared/bisect';
import { complete } from '#shared/search/completions';
import { correct } from '#shared/search/corrections';
import { KEYS } from '#shared/search/terms';
import type { EngineContext } from '../context';
import type { LiveSearch } from '../search/live-search';

export function searchApi(context: EngineContext, search: LiveSearch): SearchApi {
  const callsOf = (run: number) => () => (context.analysis.runs[run] ? context.analysis.calls(run) : []);
  return {
    search: (request) => search.start(request),

    completions: (query, run) => complete(query, callsOf(run)),

    correction: (query, run) => correct(query, callsOf(run)),

    hitDensity(runIndex, buckets) {
      const { log, analysis, filter } = context;
      const counts = new Array<number>(buckets).fill(0);
      const run = analysis.runs[runIndex];
      if (!filter || !run) return counts;
      const add = (position: number) => {
        const bucket = Math.floor(((position - run.start) / (run.end - run.start || 1)) * buckets);
        if (!Number.isNaN(bucket)) counts[Math.max(0, Math.min(buckets - 1, bucket))]!++;
      };
      if (run.axis === 'order') {
        for (const call of analysis.calls(runIndex)) if (filter.hasCall(runIndex, call)) add(call.start);
      } else {
        const { entries } = filter;
        const first = bisect(entries.length, (at) => entries[at]! >= run.from);
        for (let at = first; at < entries.length && entries[at]! < run.to; at++) add(log.time(entries[at]!));
      }
      return counts;
    },

    callOfId(id, run) {
      const [call = null, other] = callsOf(run)().filter(KEYS.call(id).test);
      return other ? null : call;
    },

    failedCallOf(address, run) {
      const last = callsOf(run)().findLast((call) => call.address === address);
      return last && last.status !== 'ok' ? last : null;
    },

    callOfEntry(entry, selected) {
      const { log, analysis } = context;
      const run = analysis.runs.find(({ from, to }) => entry >= from && entry < to);
      if (!run) return null;
      const id = log.requestId(entry);
      const holders = analysis
        .calls(run.index)
        .filter((each) => (id && each.requestId === id) || each.otherEntries.includes(entry));
      // A line that ends one call and begins the next is about the next.
      const call =
        holders.find(({ index }) => selected?.run === run.index && selected.call === index) ?? holders.at(-1);
      return call ? { run: run.index, call: call.index } : null;
    },
  };
}
