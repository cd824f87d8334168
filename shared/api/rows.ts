import type { CallIndex } from '../calls/call';
import type { EntryIndex, Level } from '../log/entry';

/** Which entries the log pane lists, given the current search. */
export interface LogView {
  /** Every entry, and not only the hits. */
  inContext: boolean;
  /** Where the hits are one call's entries: its run, so that a failure which the call ended in is listed with them. */
  failuresOfRun: number | null;
}

export type Tone = 'plain' | 'muted' | 'success' | 'warning' | 'danger';

/** A stretch of text in one style. It is inert. */
export interface TextSpan {
  text: string;
  tone: Tone;
  isHit?: boolean;
}

/** An entry as one line. */
export interface LogRow {
  entry: EntryIndex;
  line: number;
  time: number | null;
  level: Level;
  /** `core`, or a provider's short name. */
  source: string;
  spans: TextSpan[];
  /** Expanding it shows more than the line does. */
  hasDetail: boolean;
  isHttp: boolean;
  isFailure: boolean;
  /** Only in context, where not every row is one. */
  isHit: boolean;
}

/** An expanded entry. */
export interface EntryDetail {
  /** A part with no key is the message, or the stack under a goroutine's header. */
  parts: { key: string | null; spans: TextSpan[] }[];
  /** Characters that did not fit. */
  omitted: number;
}

export interface LogLayout {
  count: number;
  /** The row of the entry that was asked for, where it is listed. */
  entryRow: number | null;
  /** The first row of the call that was asked for, where it is listed. */
  callRow: number | null;
}

export interface RowsApi {
  logLayout(view: LogView, entry: EntryIndex | null, call: { run: number; call: CallIndex } | null): LogLayout;
  logRows(view: LogView, from: number, to: number): LogRow[];
  entryDetail(entry: EntryIndex, maxLength: number): EntryDetail;
  /** Rows as they were logged, for the clipboard. It stops at the first entry that would make the text too long. */
  rowsText(view: LogView, from: number, to: number): { text: string; count: number };
  /** The entry that holds a line of the user's file, or else one near it, and the line at which that begins. */
  findLine(line: number): { entry: EntryIndex; start: number; isShown: boolean };
  /** The next hit or error after `entry`, or the one before it. It goes round at the ends. */
  stepTo(kind: 'hit' | 'error', entry: EntryIndex | null, step: 1 | -1): EntryIndex | null;
}
