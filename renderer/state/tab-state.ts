import type { SearchRequest, SearchStatus } from '#shared/api/search';
import type { LogStatus } from '#shared/api/session';
import type { TabInfo } from '#shared/bridge';
import type { CallRef } from '#shared/calls/call';
import type { EntryIndex } from '#shared/log/entry';
import type { Engine } from './engine';

export type Pane = 'log' | 'calls' | 'http' | 'problems' | 'time';

/** The one selection that all panes share. A new object on every choice, even of the same thing. */
export interface Selection {
  call: CallRef | null;
  entry: EntryIndex | null;
  /** The entry of the exchange's request, or else of its response. */
  exchange: EntryIndex | null;
}

export interface TabState {
  info: TabInfo;
  engine: Engine;
  /** Why the engine is gone, if it is. */
  death: string | null;
  status: LogStatus;
  /** A position in `status.runs`, which may be empty while the log is read. */
  run: number;
  /** A position in `status.failures`. */
  failure: number | null;
  selection: Selection;
  query: string;
  range: SearchRequest['range'];
  /** A new object whenever the engine's filter changes: make it a dependency of whatever is filtered. */
  search: SearchStatus;
  /** The log pane shows every entry, with the hits marked. */
  inContext: boolean;
  /** The selected entry was chosen after the query, so the log pane has to show it even if it is no hit. */
  seeksEntry: boolean;
  /** The log pane is scrolled to its end, or was when it was last on show. */
  showsLogEnd: boolean;
  pane: Pane;
  dismissedNotices: string[];
  actions: TabActions;
}

export interface TabActions {
  /** Also narrows the query to the call, unless the user has typed one. */
  selectCall(call: (CallRef & { requestId?: string | null }) | null): void;
  /** Selects the entry and its call, and brings up the log pane unless told to `stay`. */
  selectEntry(entry: EntryIndex, options?: { stay?: boolean }): void;
  /** Selects the exchange and its call, and brings up the HTTP pane. */
  selectExchange(entry: EntryIndex | null): void;
  /** Selects a line of the failure's trace, and keeps the call that the trace belongs to. */
  selectTraceEntry(entry: EntryIndex): void;
  /** Goes to the failure's run, call and entry. */
  selectFailure(failure: number): void;
  setRun(run: number): void;
  setQuery(query: string): void;
  /** A range takes the place of the selected call's query, as that call may lie outside it. */
  setRange(range: TabState['range']): void;
  /** Lifts the query and the range. */
  showAll(): void;
  setInContext(inContext: boolean): void;
  showPane(pane: Pane): void;
}

export const NO_SELECTION: Selection = { call: null, entry: null, exchange: null };

/** The id in a query that is just `call:ID`. */
export const calledFor = (query: string) => /^\s*call:(\S+)\s*$/.exec(query)?.[1];

/** Such a query narrows the log and HTTP panes, but not the timeline or the table of calls. */
export const isCallQuery = (query: string) => calledFor(query) !== undefined;

export const asksForAddress = (query: string) => /(?:^|\s)addr:/.test(query);

/** Whether the query should narrow views of many calls. */
export const hasTypedQuery = ({ query }: TabState) => query.trim() !== '' && !isCallQuery(query);

/** The user is watching the end of the whole log as it is written. */
export const isFollowing = ({ status, pane, showsLogEnd, query, range }: TabState) =>
  status.isLive && pane === 'log' && showsLogEnd && query === '' && range === null;

/** Until reading has ended or stopped, failures and totals are not settled. */
export const isReading = ({ phase }: LogStatus) => phase === 'opening' || phase === 'reading';

export const OPENING: LogStatus = {
  phase: 'opening',
  revision: -1,
  generation: 0,
  progress: 0,
  bytes: 0,
  entryCount: 0,
  lineCount: 0,
  zoneMinutes: 0,
  finestLevel: 'none',
  isLive: false,
  error: null,
  notices: [],
  members: [],
  member: null,
  runs: [],
  failures: [],
  locatedRuns: [],
  provisional: null,
};
