import type { Call, CallRef } from '../calls/call';

export interface SearchRequest {
  /** Chosen by the window, and rising. */
  id: number;
  query: string;
  /** The run that `call:#N` and `range` refer to. */
  run: number;
  /** On that run's axis. */
  range: { start: number; end: number } | null;
}

export interface SearchStatus {
  id: number;
  /** False for an empty query with no range, which lets everything through. */
  isFiltering: boolean;
  count: number;
  isDone: boolean;
  error: string | null;
}

export interface SearchApi {
  /** Replaces the current search. Results come as `onSearch` events. */
  search(request: SearchRequest): void;
  /** How many hits fall in each of `buckets` equal parts of a run's axis. */
  hitDensity(run: number, buckets: number): number[];
  /** Ways to finish the query's last term. */
  completions(query: string, run: number): string[];
  /** What a query that finds nothing was probably meant to be. */
  correction(query: string, run: number): string | null;
  /** The call that `call:ID` stands for, if it is just one. */
  callOfId(id: string, run: number): Call | null;
  /** The last call that is proven to be a resource's, if it did not end well. */
  failedCallOf(address: string, run: number): Call | null;
  /** The call that an entry belongs to. Where it belongs to several, the selected one stays. */
  callOfEntry(entry: number, selected: CallRef | null): CallRef | null;
}
