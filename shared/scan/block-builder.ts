import { CONSOLE, JSON_FORM } from '../log/header';
import { MARKER_RULES } from '../log/markers';
import { originOf } from '../log/origin';
import type { ByteWindow } from '../text/bytes';
import { matchesAt } from '../text/match';
import { type Block, packTraits, RELAY_PIECE_BYTES, SPLIT } from './block';
import { ColumnBuilder, TimeColumnBuilder } from './columns';
import { findRecordMarker } from './find-marker';
import { type MarkerMatch, ruleTableOf } from './marker-rules';
import { IdFinder } from './request-fields';
import { RequestTable } from './request-table';
import type { Logger, ScannedEntry } from './scanned-entry';
import { StringTable } from './string-table';

const IN_PROCESS_LOGGER = /[a-z][\w.-]*(?=: )/y;

/** Turns the entries that the scanner finds into blocks. */
export class BlockBuilder {
  byteCount = 0;
  zoneMinutes: number | null = null;

  private readonly strings = new StringTable();
  private readonly ids = new IdFinder();
  private readonly requests = new RequestTable(this.strings);
  private readonly offsets = new ColumnBuilder();
  private readonly lines = new ColumnBuilder();
  private readonly times = new TimeColumnBuilder();
  private readonly traits = new ColumnBuilder();
  private readonly loggers = new ColumnBuilder();
  private readonly requestRows = new ColumnBuilder();
  private readonly markerEntries = new ColumnBuilder();
  private readonly markerRules = new ColumnBuilder();
  private readonly markerValues = new ColumnBuilder();
  private readonly rulesSeen = new Uint8Array(MARKER_RULES.length);
  private consoleRanges: number[] = [];
  private levels = 0;
  private lineCount = 0;

  private readonly core: Logger = { name: '', number: 0, rules: ruleTableOf('core'), namesBinary: false };
  private loggersSeen = new Map<string, Logger>();
  private lastLogger = this.core;

  constructor(private readonly decode: (utf8: Uint8Array) => string) {}

  beginWindow(window: ByteWindow): void {
    this.ids.beginWindow(window);
    this.requests.beginWindow(window);
  }

  endWindow(): void {
    this.requests.endWindow();
  }

  add(entry: ScannedEntry): void {
    const index = this.offsets.length;
    this.offsets.push(this.byteCount);
    this.byteCount += entry.end - entry.start;
    this.lines.push(this.lineCount);
    this.lineCount += entry.lineCount;
    this.times.push(entry.time);
    const marker = entry.form === CONSOLE ? this.addConsoleLine(entry, index) : this.addRecord(entry, index);
    if (marker) this.addMarker(marker, index);
  }

  /** Hands over all that was added since the last block, which ended at `start`. */
  take(start: number, isTail: boolean): Block {
    const entryCount = this.offsets.length;
    const stringCount = this.strings.size;
    const requests = this.requests.take(entryCount);
    const block: Block = {
      start,
      end: start + this.byteCount,
      lineCount: this.lineCount,
      isTail,
      zoneMinutes: this.zoneMinutes,
      levels: this.levels,
      strings: this.decode(this.strings.take()),
      ...this.times.take(),
      offsets: this.offsets.take(this.byteCount),
      lines: this.lines.take(this.lineCount),
      traits: this.traits.takeBytes(),
      loggers: this.loggers.take(stringCount),
      requestRows: this.requestRows.take(requests.ids.length),
      markers: {
        entries: this.markerEntries.take(entryCount),
        rules: this.markerRules.takeBytes(),
        values: this.markerValues.take(stringCount),
        rulesSeen: this.rulesSeen.slice(),
      },
      requests,
      consoleRanges: this.consoleRanges,
    };
    this.consoleRanges = [];
    this.zoneMinutes = null;
    this.rulesSeen.fill(0);
    this.levels = 0;
    this.lineCount = 0;
    this.byteCount = 0;
    this.lastLogger = this.core;
    this.loggersSeen = new Map();
    return block;
  }

  private addConsoleLine(entry: ScannedEntry, index: number): MarkerMatch | null {
    const ranges = this.consoleRanges;
    if (ranges[ranges.length - 1] === index) ranges[ranges.length - 1] = index + 1;
    else ranges.push(index, index + 1);
    this.traits.push(packTraits(0, CONSOLE));
    this.loggers.push(0);
    this.requestRows.push(0);
    return entry.consoleMarker;
  }

  private addRecord(entry: ScannedEntry, index: number): MarkerMatch | null {
    const idAt = this.ids.find(entry);
    if (idAt >= 0 && entry.logger.length === 0 && matchesAt(IN_PROCESS_LOGGER, entry.text, entry.messageStart)) {
      // A provider that runs inside a test logs under its own name, which elsewhere would be core's text.
      entry.logger = entry.text.slice(entry.messageStart, IN_PROCESS_LOGGER.lastIndex);
      entry.messageStart = IN_PROCESS_LOGGER.lastIndex + ': '.length;
    }
    const logger = entry.logger.length === 0 ? this.core : this.loggerNamed(entry.logger);
    const isSplit =
      entry.messageEnd - entry.messageStart === RELAY_PIECE_BYTES && logger !== this.core && entry.form !== JSON_FORM;
    this.levels |= 1 << entry.level;
    this.traits.push(packTraits(entry.level, entry.form) | (isSplit ? SPLIT : 0));
    this.loggers.push(logger.number);
    this.requestRows.push(idAt < 0 ? 0 : this.requests.add(entry, index, idAt, logger) + 1);
    return findRecordMarker(entry, logger.rules, isSplit);
  }

  private addMarker({ rule, value }: MarkerMatch, index: number): void {
    this.markerEntries.push(index);
    this.markerRules.push(rule.row);
    this.markerValues.push(this.strings.intern(value));
    this.rulesSeen[rule.row] = 1;
    if (rule.startsRun) this.requests.forgetIds();
  }

  private loggerNamed(name: string): Logger {
    if (name === this.lastLogger.name) return this.lastLogger;
    const logger = this.loggersSeen.get(name) ?? {
      name,
      number: this.strings.intern(name),
      rules: ruleTableOf(originOf(name)),
      namesBinary: name.includes('terraform-provider-'),
    };
    // The header hands out one string for a run of equal names. With that one kept, the check above compares pointers.
    logger.name = name;
    this.loggersSeen.set(name, logger);
    this.lastLogger = logger;
    return logger;
  }
}
