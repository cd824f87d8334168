import type { Run } from '../calls/run';
import type { Failure } from '../diagnosis/failure';
import type { Level } from '../log/entry';

/** The state of one open log. The engine sends it whenever it changes. */
export interface LogStatus {
  /** After `cancelled` or `failed`, whatever was read can still be shown. */
  phase: 'opening' | 'reading' | 'ready' | 'cancelled' | 'failed';
  /** Rises whenever an earlier answer may be out of date. */
  revision: number;
  /** Rises when the file was truncated or replaced and is read anew: entry and call numbers start again. */
  generation: number;
  /** From 0 to 1, within the phase. */
  progress: number;
  /** Of the user's file, or of the member of a zip, and not of the copy that is read. So is `lineCount`. */
  bytes: number;
  entryCount: number;
  lineCount: number;
  zoneMinutes: number;
  /** The most detailed level in the log. */
  finestLevel: Level;
  /** The file has grown lately, so its open calls are running. */
  isLive: boolean;
  error: string | null;
  notices: string[];
  members: string[];
  member: string | null;
  runs: Run[];
  /** Empty until the scan ends. */
  failures: Failure[];
  /** Joining a run's calls is costly, so only failures of these runs have their `call` and `suspectCalls`. */
  locatedRuns: number[];
  /** While reading: the crash at the file's end. It names no address or call, and its entries cannot be shown yet. */
  provisional: Failure | null;
}

export interface SessionApi {
  status(): LogStatus;
  cancel(): void;
  /** Adds the run to `locatedRuns`. The new status arrives before this returns. */
  locateFailures(run: number): void;
}
