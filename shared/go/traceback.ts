import type { EntryIndex } from '../log/entry';

/** A line of a trace, without its log header. */
export interface TraceLine {
  text: string;
  entry: EntryIndex;
}

/** Whose code a frame is. A `client` is the vendor's API client; `sdk` is the plugin SDK, framework, mux or plugin-go. */
export type FrameOwner = 'provider' | 'client' | 'sdk' | 'grpc' | 'runtime' | 'core' | 'library';

/** Ends the name of a function in whose middle the text stops. */
export const CUT_MARK = '…';

export interface Frame {
  /** With its package path. Empty where a paste lost the line. */
  function: string;
  /** Empty where a paste lost the line. */
  file: string;
  line: number;
  entry: EntryIndex;
}

export interface Goroutine {
  /** Null where a paste lost the header. */
  id: number | null;
  state: string;
  waitMinutes: number | null;
  /** Innermost first. */
  frames: Frame[];
  /** Go left out frames before `frames[at]`. Old versions do not say how many. */
  elided: { at: number; count: number | null } | null;
  createdBy: Frame | null;
  parentId: number | null;
  entry: EntryIndex;
}

/** What a Go program printed as it crashed. */
export interface Traceback {
  kind: 'panic' | 'fatal' | 'signal';
  /** Without `panic: ` or `fatal error: `. Null where a paste lost it. */
  message: string | null;
  /** The plugin's file name, where a banner or a leftover logger prefix gives it. */
  binary: string | null;
  /** The failing goroutine is first. */
  goroutines: Goroutine[];
  /** The entries of its lines, in order. */
  entries: EntryIndex[];
}

/** The program that crashed. */
export interface Program {
  /** Null for core. */
  provider: string | null;
  version: string | null;
  /** `owner/name` on GitHub. */
  repository: string | null;
}
