import type { Entry, EntryIndex, EntryRange, Level } from './entry';
import type { Marker, MarkerKind } from './markers';
import type { Request } from './request';

/** A scanned log. `entry` and `text` read the file; everything else answers from the index. */
export interface Log {
  readonly entryCount: number;
  readonly lineCount: number;
  /** How much of the file is indexed. */
  readonly byteCount: number;
  /** The offset from UTC that the log was written in. */
  readonly zoneMinutes: number;

  entry(index: EntryIndex): Entry;
  /** `entry(index).text`, without parsing it. */
  text(index: EntryIndex): string;

  line(index: EntryIndex): number;
  /** NaN where the entry has none. */
  time(index: EntryIndex): number;
  level(index: EntryIndex): Level;
  logger(index: EntryIndex): string;
  requestId(index: EntryIndex): string | null;
  /** It goes on from an earlier entry, which go-plugin cut at 64 KiB and which `entry` gives whole. */
  isLaterPiece(index: EntryIndex): boolean;
  /** The entry that holds this line of the user's file, or the nearest one above it. */
  entryAtLine(line: number): EntryIndex;

  /** In file order. Built on each call, so keep the result where it is needed twice. */
  markers(kinds: readonly MarkerKind[], range?: EntryRange): Marker[];
  /** The same, made one at a time, for a reader that keeps none or stops early. */
  eachMarker(kinds: readonly MarkerKind[], range: EntryRange): Iterable<Marker>;
  /** How many markers of a kind have each value. */
  countMarkers(kind: MarkerKind, range: EntryRange): Map<string, number>;
  /**
   * The requests that begin in the range, in that order, and at times the rest of one that began above it. Built on
   * each call.
   */
  requests(range?: EntryRange): Request[];
  entriesOf(request: Pick<Request, 'id' | 'firstEntry' | 'lastEntry'>): EntryIndex[];
  /** The stretches of console text. */
  consoleRanges(range?: EntryRange): EntryRange[];
}
