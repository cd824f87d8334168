import type { StoreApi } from 'zustand';
import type { CallRef } from '#shared/calls/call';
import type { EntryIndex } from '#shared/log/entry';
import { calledFor, hasTypedQuery, NO_SELECTION, type Selection, type TabActions, type TabState } from './tab-state';

type Store = Pick<StoreApi<TabState>, 'getState' | 'setState'>;

/** Enough of a request id to tell it from the others, and short enough to read. */
const SHORT_ID_LENGTH = 8;

function queryFor({ call, requestId }: CallRef & { requestId?: string | null }): string {
  return `call:${requestId ? requestId.slice(0, SHORT_ID_LENGTH) : `#${call}`}`;
}

export function tabActions({ getState: get, setState: set }: Store): TabActions {
  /** A query that the user typed outlives a change of selection; one that a selection wrote does not. */
  const queryOr = (query: string) => (hasTypedQuery(get()) ? get().query : query);

  /** A range, a call's number and a failure each belong to one run. */
  function enterRun(run: number): Partial<TabState> {
    if (run === get().run) return {};
    const failure = get().status.failures.findIndex((each) => each.run === run);
    return { run, failure: failure < 0 ? null : failure, range: null, query: queryOr('') };
  }

  async function selectWithCall(selection: Selection, entry: EntryIndex): Promise<void> {
    const run = get().status.runs.findLastIndex((each) => each.from <= entry);
    set({ ...(run < 0 ? {} : enterRun(run)), selection, seeksEntry: true });
    const failure = get().status.failures.find((each) => each.entry === entry && each.call !== null);
    const call = failure
      ? { run: failure.run, call: failure.call! }
      : await get().engine.callOfEntry(entry, selection.call);
    const { query } = get();
    const id = calledFor(query);
    const queried = call && id ? await get().engine.callOfId(id, call.run) : null;
    if (get().selection !== selection) return;
    // The query must not go on naming one call while another is selected.
    const isOutdated = queried !== null && queried.index !== call?.call && get().query === query;
    set({ selection: { ...selection, call }, ...(isOutdated && { query: '', inContext: false }) });
  }

  const actions: TabActions = {
    selectCall(chosen) {
      if (!chosen) return set({ selection: { ...NO_SELECTION }, query: queryOr('') });
      const call = { run: chosen.run, call: chosen.call };
      const failure = get().status.failures.findIndex((each) => each.run === call.run && each.call === call.call);
      set({
        ...enterRun(call.run),
        ...(failure < 0 ? {} : { failure }),
        selection: { ...NO_SELECTION, call },
        query: queryOr(queryFor(chosen)),
        inContext: false,
      });
    },
    selectEntry(entry, { stay = false } = {}) {
      if (!stay) set({ pane: 'log' });
      void selectWithCall({ ...NO_SELECTION, call: get().selection.call, entry }, entry);
    },
    selectExchange(entry) {
      if (entry === null) return set({ selection: { ...get().selection, exchange: null } });
      set({ pane: 'http' });
      void selectWithCall({ ...NO_SELECTION, call: get().selection.call, entry, exchange: entry }, entry);
    },
    selectTraceEntry: (entry) => set({ selection: { ...get().selection, entry }, seeksEntry: true }),
    selectFailure(index) {
      const failure = get().status.failures[index];
      if (!failure) return;
      const culprit = failure.call ?? failure.suspectCalls[0];
      const call = culprit === undefined ? null : { run: failure.run, call: culprit };
      set({
        ...enterRun(failure.run),
        failure: index,
        selection: { ...NO_SELECTION, call, entry: failure.entry },
        query: queryOr(call ? queryFor({ ...call, requestId: failure.requestId ?? failure.suspectRequestIds[0] }) : ''),
        inContext: false,
        seeksEntry: true,
      });
      if (get().status.locatedRuns.includes(failure.run)) return;
      // The verdict shows at once. Its call is selected when the run's calls are built, unless the user has moved on.
      const { selection, engine } = get();
      void engine.locateFailures(failure.run).then(() => get().selection === selection && actions.selectFailure(index));
    },
    setRun(run) {
      const { failures, runs } = get().status;
      const failure = failures.findIndex((each) => each.run === run);
      if (failure >= 0) return actions.selectFailure(failure);
      set({ ...enterRun(run), selection: { ...NO_SELECTION, entry: runs[run]?.from ?? null }, seeksEntry: false });
    },
    setQuery: (query) => set({ query, inContext: false, seeksEntry: false }),
    setRange: (range) => set({ range, query: range ? queryOr('') : get().query, inContext: false, seeksEntry: false }),
    showAll: () => set({ query: '', range: null, inContext: false, seeksEntry: false }),
    setInContext: (inContext) => set({ inContext, seeksEntry: false }),
    showPane: (pane) => set({ pane }),
  };
  return actions;
}
