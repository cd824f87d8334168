import { bisect } from '../bisect';
import { addCount, groupBy } from '../collections';
import { MAX_LINES, tooManyLines } from '../limits';
import { type Entry, type EntryIndex, type EntryRange, FORMS, LEVELS, type Level } from '../log/entry';
import { LEGACY } from '../log/header';
import type { Log } from '../log/log';
import { MARKER_RULES, type Marker, type MarkerKind } from '../log/markers';
import { originOf } from '../log/origin';
import { parseRecord } from '../log/record';
import type { Request } from '../log/request';
import { unwrapper } from '../log/unwrap';
import { type Block, formOf, levelOf, SPLIT } from './block';
import { gatherConsoleRanges, gatherRequests } from './gather';
import { isLaterPiece, joinPieces, PIECE_REACH, piecesFrom } from './pieces';
import { PlacedBlock } from './placed-block';

/** The file behind an index. */
export interface LogSource {
  readText(start: number, end: number): string;
  /** A pattern's source, for what a wrapper put before each line. */
  linePrefix: string | null;
  isCopy: boolean;
  /** Turns a line of the scanned file into a line of the user's file. Both count from 1. */
  sourceLine(line: number): number;
}

const RULES_OF_KIND = groupBy(MARKER_RULES.keys(), (rule) => MARKER_RULES[rule]!.kind);

const rulesOf = (kinds: readonly MarkerKind[]) => kinds.flatMap((kind) => RULES_OF_KIND.get(kind)!);

/** A log as the blocks that its scan has made so far. */
export class IndexedLog implements Log {
  readonly blocks: PlacedBlock[] = [];
  entryCount = 0;
  lineCount = 0;
  private zone: number | null = null;
  /** Entries are mostly asked for near the last one. */
  private recent: PlacedBlock | undefined;
  private readonly unwrap: (logged: string) => string;

  constructor(private readonly source: LogSource) {
    this.unwrap = unwrapper(source.linePrefix);
  }

  get byteCount(): number {
    return this.blocks.at(-1)?.block.end ?? 0;
  }

  get zoneMinutes(): number {
    return this.zone ?? 0;
  }

  /** The most detailed level in the log, which tells what TF_LOG was set to. */
  get finestLevel(): Level {
    const occurs = (code: number) => this.blocks.some(({ block }) => block.levels & (1 << code));
    return LEVELS.find((_, code) => code > 0 && occurs(code)) ?? 'none';
  }

  append(block: Block): void {
    if (this.lineCount + block.lineCount > MAX_LINES) throw tooManyLines();
    this.blocks.push(new PlacedBlock(block, this.entryCount, this.lineCount));
    this.entryCount += block.offsets.length;
    this.lineCount += block.lineCount;
    this.zone ??= block.zoneMinutes;
  }

  /** Where the entries that can no longer change end: the place to resume from when the file grows. */
  get settledBytes(): number | undefined {
    return this.blocks.findLast(({ block }) => !block.isTail)?.block.end;
  }

  /** Forgets the last entries, which may have been cut short. */
  dropTail(): void {
    while (this.blocks.at(-1)?.block.isTail) {
      const dropped = this.blocks.pop()!;
      this.entryCount = dropped.firstEntry;
      this.lineCount = dropped.linesBefore;
    }
    this.recent = undefined;
  }

  entry(index: EntryIndex): Entry {
    const text = this.text(index);
    const logger = this.logger(index);
    const form = FORMS[formOf(this.traits(index))]!;
    const time = this.time(index);
    return {
      index,
      line: this.line(index),
      time: Number.isNaN(time) ? null : time,
      level: this.level(index),
      form,
      origin: form === 'console' ? 'console' : originOf(logger),
      logger,
      ...(joinPieces(this, index) ?? parseRecord(text, logger)),
      text,
    };
  }

  text(index: EntryIndex): string {
    const { block, firstEntry } = this.blockOf(index);
    const next = block.offsets[index - firstEntry + 1];
    const end = next === undefined ? block.end : block.start + next;
    return this.unwrap(this.source.readText(block.start + block.offsets[index - firstEntry]!, end)).replace(/\n$/, '');
  }

  line(index: EntryIndex): number {
    const { block, firstEntry, linesBefore } = this.blockOf(index);
    return this.source.sourceLine(linesBefore + block.lines[index - firstEntry]! + 1);
  }

  time(index: EntryIndex): number {
    const { block, firstEntry } = this.blockOf(index);
    const time = block.timeBase + block.times[index - firstEntry]!;
    // Old core lines give local time with no zone; the plugin's lines beside them tell which it was.
    return formOf(block.traits[index - firstEntry]!) === LEGACY ? time - this.zoneMinutes * 60_000 : time;
  }

  level(index: EntryIndex): Level {
    return LEVELS[levelOf(this.traits(index))]!;
  }

  logger(index: EntryIndex): string {
    const placed = this.blockOf(index);
    return placed.strings[placed.block.loggers[index - placed.firstEntry]!]!;
  }

  requestId(index: EntryIndex): string | null {
    if (!this.isSplit(index)) return this.blockOf(index).requestId(index);
    for (const piece of piecesFrom(this, index)) {
      const id = this.blockOf(piece).requestId(piece);
      if (id) return id;
    }
    return null;
  }

  isSplit(index: EntryIndex): boolean {
    return (this.traits(index) & SPLIT) !== 0;
  }

  isLaterPiece(index: EntryIndex): boolean {
    return isLaterPiece(this, index);
  }

  entryAtLine(line: number): EntryIndex {
    let best = Math.max(0, bisect(this.entryCount, (index) => this.line(index) > line) - 1);
    if (!this.source.isCopy || this.entryCount === 0 || this.line(best) === line) return best;
    // A copy may have sorted interleaved units apart, and then its lines are out of order.
    for (let index = 0; index < this.entryCount; index++) {
      const start = this.line(index);
      if (start <= line && (start > this.line(best) || this.line(best) > line)) best = index;
    }
    return best;
  }

  markers(kinds: readonly MarkerKind[], range: EntryRange = this.whole()): Marker[] {
    return [...this.eachMarker(kinds, range)];
  }

  *eachMarker(kinds: readonly MarkerKind[], range: EntryRange): Generator<Marker> {
    const wantedRules = rulesOf(kinds);
    for (const placed of this.blocksIn(range)) {
      const { entries, rules, values } = placed.block.markers;
      for (const row of placed.markerRows(wantedRules, range)) {
        const entry = placed.firstEntry + entries[row]!;
        const value = values[row] ? placed.strings[values[row]!]! : '';
        yield { kind: MARKER_RULES[rules[row]!]!.kind, entry, time: this.time(entry), value };
      }
    }
  }

  countMarkers(kind: MarkerKind, range: EntryRange): Map<string, number> {
    const counts = new Map<string, number>();
    for (const placed of this.blocksIn(range)) {
      const { values } = placed.block.markers;
      const byNumber = new Map<number, number>();
      for (const row of placed.markerRows(rulesOf([kind]), range)) addCount(byNumber, values[row]!);
      for (const [number, count] of byNumber) addCount(counts, placed.strings[number]!, count);
    }
    return counts;
  }

  requests(range: EntryRange = this.whole()): Request[] {
    return gatherRequests(this.blocksIn(range), range);
  }

  entriesOf({ id, firstEntry, lastEntry }: Pick<Request, 'id' | 'firstEntry' | 'lastEntry'>): EntryIndex[] {
    const found: EntryIndex[] = [];
    // The id of a split line is in its last piece, so the request may begin a little above.
    for (
      let index = Math.max(0, firstEntry - PIECE_REACH);
      index <= Math.min(lastEntry, this.entryCount - 1);
      index++
    ) {
      if (this.requestId(index) === id) found.push(index);
    }
    return found;
  }

  consoleRanges(range: EntryRange = this.whole()): EntryRange[] {
    return gatherConsoleRanges(this.blocksIn(range), range);
  }

  blocksIn({ from, to }: EntryRange): PlacedBlock[] {
    const { blocks } = this;
    const first = bisect(blocks.length, (at) => blocks[at]!.firstEntry > from) - 1;
    return blocks.slice(
      Math.max(0, first),
      bisect(blocks.length, (at) => blocks[at]!.firstEntry >= to),
    );
  }

  private whole(): EntryRange {
    return { from: 0, to: this.entryCount };
  }

  private blockOf(index: EntryIndex): PlacedBlock {
    const { recent, blocks } = this;
    if (recent && index >= recent.firstEntry && index < recent.firstEntry + recent.entryCount) return recent;
    if (!(index >= 0 && index < this.entryCount)) throw new RangeError(`There is no entry ${index}.`);
    this.recent = blocks[bisect(blocks.length, (at) => blocks[at]!.firstEntry > index) - 1]!;
    return this.recent;
  }

  private traits(index: EntryIndex): number {
    const { block, firstEntry } = this.blockOf(index);
    return block.traits[index - firstEntry]!;
  }
}
