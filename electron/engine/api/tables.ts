import type { CallsView, TablesApi } from '#shared/api/tables';
import type { Call } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { getOrInsert } from '#shared/collections';
import { inBatches } from '#shared/export/batches';
import { chromeTraceLines } from '#shared/export/chrome-trace';
import { csvLines } from '#shared/export/csv';
import { runExchanges } from '#shared/http/exchanges';
import { memoize } from '#shared/memoize';
import { isTrimmed } from '#shared/report/gaps';
import { sortCalls } from '#shared/timeline/call-order';
import { overlaps } from '#shared/timeline/span';
import { storyOf } from '#shared/timeline/story';
import { timeExchanges } from '#shared/timing/api-timing';
import { timeCalls } from '#shared/timing/call-timing';
import type { EngineContext, Filter } from '../context';

const MOST_STORY_CALLS = 100;

export function tablesApi(context: EngineContext): TablesApi {
  const callsOf = (run: number) => context.analysis.calls(run);
  const ordersOf = memoize((_: Call[]) => new Map<string, Call[]>());
  const acceptedBy = memoize((_: Filter) => new WeakMap<Call[], Call[]>());
  const callTimingOf = memoize((run: Run) => timeCalls(run, callsOf(run.index), isTrimmed(context.log)));
  const apiTimingOf = memoize((run: Run) => timeExchanges(runExchanges(context, run.index), callsOf(run.index)));

  function sorted(view: CallsView): Call[] {
    const calls = callsOf(view.run);
    if (view.column === 'start' && !view.isDescending) return calls;
    return getOrInsert(ordersOf(calls), `${view.column} ${view.isDescending}`, () => sortCalls(calls, view));
  }

  function filtered(calls: Call[], { run, narrowing }: Pick<CallsView, 'run' | 'narrowing'>): Call[] {
    const { filter } = context;
    if (narrowing && narrowing !== 'search') return calls.filter((call) => overlaps(call, narrowing));
    if (!narrowing || !filter) return calls;
    return getOrInsert(acceptedBy(filter), calls, () => calls.filter((call) => filter.hasCall(run, call)));
  }

  function ofRun<Answer>(index: number, answer: (run: Run) => Answer): Answer | null {
    const run = context.analysis.runs[index];
    return run ? answer(run) : null;
  }

  return {
    callCount: (view) => filtered(callsOf(view.run), view).length,
    callRows: (view, from, to) => filtered(sorted(view), view).slice(from, to),
    rowOfCall(view, index) {
      const row = filtered(sorted(view), view).findIndex((call) => call.index === index);
      return row < 0 ? null : row;
    },
    resourceStory(run, index) {
      const calls = callsOf(run);
      const address = calls[index]?.address;
      return address ? storyOf(calls, address).slice(0, MOST_STORY_CALLS) : [];
    },
    callTiming: (run) => ofRun(run, callTimingOf),
    apiTiming: (run) => ofRun(run, apiTimingOf),
    exportCalls(format) {
      const lines = format === 'csv' ? csvLines(context) : chromeTraceLines(context);
      return new Uint8Array(Buffer.concat(Array.from(inBatches(lines), (batch) => Buffer.from(`${batch}\n`))));
    },
  };
}
