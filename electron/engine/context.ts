import type { Call } from '#shared/calls/call';
import type { EntryIndex } from '#shared/log/entry';
import type { Highlight } from '#shared/search/highlight';
import type { OpenLog } from './open-log';

/** What the current query and time range let through. */
export interface Filter {
  /** In file order. */
  readonly entries: ArrayLike<EntryIndex>;
  /** The query is only for a level that takes in errors. */
  asksForErrors: boolean;
  hasEntry(entry: EntryIndex): boolean;
  hasCall(run: number, call: Call): boolean;
  /** Builds something with the query's words marked. `build` may be run twice, and must only read. */
  highlighting<Built>(build: (highlight: Highlight | null) => Built): Built;
}

/** What each part of the engine's API works from. */
export interface EngineContext extends OpenLog {
  /** Null where everything is shown. A new object whenever its content changes, so it can key a cache. */
  readonly filter: Filter | null;
}
