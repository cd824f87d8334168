import type { FrameOwner } from '../go/traceback';
import type { EntryIndex } from '../log/entry';

/** Which tree, and how the user has folded it. */
export interface GoroutineView {
  /** A position in `status.failures`. */
  failure: number;
  filter: string;
  /** With `default`, only the failing goroutine and what matches the filter are open. */
  base: 'default' | 'expanded' | 'collapsed';
  /** The keys of rows that are the other way from `base`. */
  toggled: string[];
}

export interface GroupRow {
  kind: 'group';
  count: number;
  /** Of its first goroutine. */
  id: number | null;
  state: string;
  /** The shortest and the longest. */
  waitMinutes: [number, number] | null;
  /** The function that tells most about the stack. */
  top: string;
  rpc: string | null;
  mark: 'panicked' | 'crashed' | 'stuck' | null;
}

export interface FrameRow {
  kind: 'frame';
  name: string;
  /** Such as `terraform-plugin-sdk v2.33.0 · schema.go:330`. */
  place: string;
  /** The function and the file in full. */
  full: string;
  url: string | null;
  owner: FrameOwner;
  raised: boolean;
  /** The top frame of the program's own code, in a goroutine that failed or is stuck. */
  blamed: boolean;
  isCreator: boolean;
}

/** Folded frames, folded groups, or a remark. */
export interface TextRow {
  kind: 'fold' | 'section' | 'note';
  text: string;
}

export type GoroutineRow = (GroupRow | FrameRow | TextRow) & {
  key: string;
  /** From 1. */
  level: number;
  /** Null for a row with nothing below it. */
  open: boolean | null;
  entry: EntryIndex;
};

export interface GoroutineTreeSize {
  goroutines: number;
  groups: number;
  /** Goroutines that pass the filter. */
  matching: number;
  rows: number;
}

export interface GoroutinesApi {
  /** Null where the failure has no trace. */
  goroutineTree(view: GoroutineView): GoroutineTreeSize | null;
  goroutineRows(view: GoroutineView, from: number, to: number): GoroutineRow[];
  /** The row that shows an entry of the trace, or the closed row that holds it. */
  goroutineRowOf(view: GoroutineView, entry: EntryIndex): number | null;
  /** The goroutines that pass the filter, in Go's layout, with each stack once. */
  goroutineText(view: GoroutineView): string;
}
