import type { EntryIndex } from '../log/entry';

/** `cancelled` is an error that only follows from an interrupt. */
export type Severity = 'failure' | 'error' | 'cancelled' | 'warning';

export interface ProblemView {
  run: number;
  /** Whether the current query and time range apply. */
  filtered: boolean;
  /** The keys of the groups that show their occurrences. */
  open: string[];
}

/** A group of like problems, or one of its occurrences. A group gives the place of its first. */
export interface ProblemRow {
  key: string;
  /** 1 for a group, 2 for an occurrence. */
  level: number;
  /** Null for a row with nothing below it. */
  open: boolean | null;
  count: number;
  severity: Severity;
  title: string;
  /** The resource or the call that it is about. */
  subject: string;
  source: string;
  entry: EntryIndex;
  line: number;
  time: number | null;
  /** A position in `status.failures`. */
  failure: number | null;
}

export interface ProblemTotals {
  rows: number;
  /** Groups that pass the filter, and all groups. */
  groups: number;
  allGroups: number;
  /** Entries that were left out because healthy runs log them too. */
  noise: number;
}

/** Whether the log holds a run's end, stops while something is under way, or shows neither. */
export type RunEnding = 'complete' | 'cut-off' | 'unknown';

/** What can be said of a run with no failure. */
export interface RunOutcome {
  ending: RunEnding;
  /** The log is a bundle's, so its counts are not the run's. */
  isTrimmed: boolean;
  openCalls: number;
  /** As Problems lists them: without noise, and repeats as one. */
  errors: number;
  warnings: number;
  noise: number;
}

export interface ProblemsApi {
  problemTotals(view: ProblemView): ProblemTotals;
  problemRows(view: ProblemView, from: number, to: number): ProblemRow[];
  /** The row of the problem at an entry, or of the closed group that holds it. */
  problemRowOf(view: ProblemView, entry: EntryIndex): number | null;
  /** Where a run reports that a resource failed. */
  errorEntryOf(run: number, address: string): EntryIndex | null;
  runOutcome(run: number): RunOutcome | null;
  /** By run. Null for a run with a failure, which needs no other word on how it went. */
  runEndings(): (RunEnding | null)[];
}
