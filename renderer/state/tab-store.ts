import { createStore, type StoreApi } from 'zustand';
import type { LogStatus } from '#shared/api/session';
import type { TabInfo } from '#shared/bridge';
import type { Failure } from '#shared/diagnosis/failure';
import { connectEngine } from './engine';
import { tabActions } from './tab-actions';
import { isFollowing, NO_SELECTION, OPENING, type TabState } from './tab-state';

export type TabStore = StoreApi<TabState>;

const NOTHING_CHOSEN = { run: 0, failure: null, selection: NO_SELECTION, query: '', range: null, inContext: false };

/** The state of one open log, kept in step with its engine. */
export function createTabStore(info: TabInfo, port: MessagePort): TabStore {
  let searchId = 0;
  const engine = connectEngine(port, {
    onStatus: (status) => adoptStatus(store, status),
    onSearch(search) {
      if (search.id === searchId) store.setState({ search });
    },
  });
  const store: TabStore = createStore<TabState>((setState, getState) => ({
    ...NOTHING_CHOSEN,
    info,
    engine,
    death: null,
    status: OPENING,
    search: { id: searchId, isFiltering: false, count: 0, isDone: true, error: null },
    seeksEntry: false,
    showsLogEnd: false,
    pane: 'log',
    dismissedNotices: [],
    actions: tabActions({ getState, setState }),
  }));

  store.subscribe(({ query, run, range, status, search }, before) => {
    const isSame = query === before.query && run === before.run && range === before.range;
    if (isSame && status.generation === before.status.generation) return;
    if (run !== before.run) void engine.locateFailures(run);
    void engine.search({ id: ++searchId, query, run, range });
    store.setState({ search: { ...search, id: searchId, isDone: false } });
  });
  void engine.status().then((status) => adoptStatus(store, status));
  return store;
}

function adoptStatus(store: TabStore, status: LogStatus): void {
  const before = store.getState();
  if (status.revision < before.status.revision) return;
  const isAnew = status.generation !== before.status.generation;
  const earlier = isAnew ? [] : before.status.failures;
  if (isAnew) store.setState({ ...NOTHING_CHOSEN, dismissedNotices: [], status });
  else store.setState({ status, ...keepChoices(before, status) });

  const { selection, query, failure, run, actions } = store.getState();
  const [foremost] = status.failures;
  const isUntouched = selection === NO_SELECTION && query === '';
  if (!foremost) {
    const wantsLastRun =
      isUntouched || (status.runs.length > before.status.runs.length && isFollowing(store.getState()));
    if (wantsLastRun && status.phase !== 'reading') store.setState({ run: Math.max(0, status.runs.length - 1) });
    return;
  }
  const wasForemost = earlier[0];
  const isOnForemost = !isAnew && before.failure === 0 && selection.entry === wasForemost?.entry;
  // A crash that a live log is still writing gains its call and its evidence over several statuses.
  const isNews = !wasForemost || !isSameFailure(foremost, wasForemost) || foremost.call !== wasForemost.call;
  if (isNews && (isUntouched || isOnForemost || isFollowing(store.getState()))) actions.selectFailure(0);
  // Whatever the user is busy with, the verdict must not go on speaking of a healthy run or a lesser failure.
  else if (isNews && (!wasForemost || foremost.run === run)) showVerdictOnly(store, foremost);
  else if (failure === null) store.setState({ failure: positionOf(status.failures, (each) => each.run === run) });
}

function showVerdictOnly(store: TabStore, foremost: Failure): void {
  const { run, selection } = store.getState();
  const left = run === foremost.run ? {} : { range: null, selection: { ...selection, call: null } };
  store.setState({ ...left, run: foremost.run, failure: 0 });
}

/** Failures are sorted anew as a log grows, so the chosen one may have moved. */
function keepChoices({ status, failure, run }: TabState, next: LogStatus): Pick<TabState, 'run' | 'failure'> {
  const chosen = failure === null ? undefined : status.failures[failure];
  return {
    run: Math.max(0, Math.min(run, next.runs.length - 1)),
    failure: chosen ? positionOf(next.failures, (each) => isSameFailure(each, chosen)) : null,
  };
}

const isSameFailure = (one: Failure, other: Failure) => one.entry === other.entry && one.kind === other.kind;

function positionOf(failures: Failure[], matches: (failure: Failure) => boolean): number | null {
  const position = failures.findIndex(matches);
  return position < 0 ? null : position;
}
