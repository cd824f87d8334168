import type { Column } from './columns';

/** The index of a few megabytes of log. It is plain data, so that it can cross between threads. */
export interface Block {
  /** Byte offsets in the scanned file. */
  start: number;
  end: number;
  lineCount: number;
  /** It holds the file's last entry, which may yet grow. */
  isTail: boolean;
  zoneMinutes: number | null;
  /** A bit for each level that occurs. */
  levels: number;
  /** Every string that a column refers to by number, joined by newlines. Number 0 is the empty string. */
  strings: string;
  /** Times are stored relative to this one, which lets most fit in four bytes. */
  timeBase: number;

  // A value per entry. Offsets, lines and entry numbers count from the block's start.
  offsets: Column;
  lines: Column;
  times: Float32Array | Float64Array;
  /** Level, form and the split mark: see `packTraits`. */
  traits: Uint8Array;
  loggers: Column;
  /** One more than the row in `requests`; 0 for none. */
  requestRows: Column;

  /** `rulesSeen` has a 1 for each rule that occurs, so that a look for a rare kind can pass over the block. */
  markers: { entries: Column; rules: Uint8Array; values: Column; rulesSeen: Uint8Array };
  /** A row for each request that has entries in the block, in order of the first. `Request` explains the columns. */
  requests: {
    ids: Column;
    rpcs: Column;
    types: Column;
    sources: Column;
    firstEntries: Column;
    lastEntries: Column;
    starts: Float64Array;
    ends: Float64Array;
    steps: Uint8Array;
  };
  /** The stretches of console text, as pairs of `from` and `to`. */
  consoleRanges: number[];
}

/** go-plugin relays a longer line as pieces of this size, each a record of its own. */
export const RELAY_PIECE_BYTES = 65_536;
/** The trait of a piece that another follows. */
export const SPLIT = 32;

export const packTraits = (level: number, form: number): number => level | (form << 3);
export const levelOf = (traits: number): number => traits & 7;
export const formOf = (traits: number): number => (traits >> 3) & 3;
