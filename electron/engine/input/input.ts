export interface InputOptions {
  /** The member of a zip to open, in place of the one that holds the failure. */
  member?: string;
  signal?: AbortSignal;
  /** From 0 to 1, while a copy is being unpacked. */
  onProgress?(fraction: number): void;
}

/** A log made ready to scan: UTF-8, with at most one kind of prefix before its lines. */
export interface Input {
  /** As the user gave it. A private copy has no name, so read through `fd`. */
  path: string;
  fd: number;
  /** Where the text begins, after a byte-order mark. */
  start: number;
  /** A copy cannot be followed. */
  isCopy: boolean;
  /** The source of an ASCII pattern, which never matches a line break, for what a wrapper put before each line. */
  linePrefix: string | null;
  /** Turns a line of `fd` into a line of the user's file. Both count from 1, and it never decreases within a run. */
  sourceLine(line: number): number;
  /** The text as it stood with its wrappers on, where a copy took them off and may have left lines out. */
  wrapped: { bytes: number; lineCount: number } | null;
  /** For a zip: its members, and the one that is open. */
  members: string[];
  member: string | null;
  /** What the user should know, such as that the archive was cut off. */
  notices: string[];
  close(): void;
}
