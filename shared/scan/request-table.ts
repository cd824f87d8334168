import { Step } from '../log/request';
import { type ByteWindow, EMPTY_WINDOW, repeats } from '../text/bytes';
import type { Block } from './block';
import { ColumnBuilder } from './columns';
import { ownTime, PROVIDER_FIELD, RPC_FIELD, readId, stepOf, TYPE_FIELD, UUID_LENGTH } from './request-fields';
import type { Logger, ScannedEntry } from './scanned-entry';
import type { StringTable } from './string-table';

const GUESS_BITS = 10;
const GOLDEN_RATIO = 0x9e3779b1;

/** The part of a row that changes with each entry. */
interface Row {
  number: number;
  steps: number;
  lastEntry: number;
  end: number;
  /** Where in this window its last entry ends, or -1. The time there is read only once, as the window ends. */
  lastEntryEnd: number;
  /** Where this window has its id, or -1. */
  idAt: number;
}

/** Gathers, for one block, what is logged under each `tf_req_id`. */
export class RequestTable {
  private readonly ids = new ColumnBuilder();
  private readonly rpcs = new ColumnBuilder();
  private readonly types = new ColumnBuilder();
  private readonly sources = new ColumnBuilder();
  private readonly firstEntries = new ColumnBuilder();
  private readonly lastEntries = new ColumnBuilder();
  private starts: number[] = [];
  private rows: Row[] = [];
  private byId = new Map<number, Row>();
  private window = EMPTY_WINDOW;
  private rowsInWindow: Row[] = [];
  /** Row numbers, by a hash of the id's first bytes. A right guess spares making a string of the id. */
  private readonly guesses = new Int32Array(2 ** GUESS_BITS);

  constructor(private readonly strings: StringTable) {}

  beginWindow(window: ByteWindow): void {
    this.window = window;
  }

  endWindow(): void {
    for (const row of this.rowsInWindow) {
      row.end = ownTime(this.window.text, row.lastEntryEnd, row.end);
      row.lastEntryEnd = -1;
      row.idAt = -1;
    }
    this.rowsInWindow = [];
  }

  /** A log appended to itself repeats its ids, so none carries over into a new run. */
  forgetIds(): void {
    this.byId = new Map();
    for (const row of this.rowsInWindow) row.idAt = -1;
  }

  /** Adds an entry that has its id at `idAt`. Returns the request's row, or -1 where the id is cut short. */
  add(entry: ScannedEntry, index: number, idAt: number, logger: Logger): number {
    const step = stepOf(entry);
    const row = this.rowFor(entry, index, idAt, logger, step === Step.received);
    if (!row) return -1;
    const mayBeUnwinding = step === Step.served && !(row.steps & Step.responded);
    if (mayBeUnwinding && entry.text.slice(entry.start, entry.end).includes('runtime/panic.go')) {
      row.steps |= Step.unwound;
    }
    if (row.lastEntryEnd < 0) this.rowsInWindow.push(row);
    row.steps |= step;
    row.lastEntry = index;
    row.lastEntryEnd = entry.end;
    row.end = entry.time;
    return row.number;
  }

  take(entryCount: number): Block['requests'] {
    const { rows, starts } = this;
    const stringCount = this.strings.size;
    for (const row of rows) this.lastEntries.push(row.lastEntry);
    this.rows = [];
    this.starts = [];
    this.forgetIds();
    return {
      ids: this.ids.take(stringCount),
      rpcs: this.rpcs.take(stringCount),
      types: this.types.take(stringCount),
      sources: this.sources.take(stringCount),
      firstEntries: this.firstEntries.take(entryCount),
      lastEntries: this.lastEntries.take(entryCount),
      starts: new Float64Array(starts),
      ends: new Float64Array(rows.map((row) => row.end)),
      steps: new Uint8Array(rows.map((row) => row.steps)),
    };
  }

  private rowFor(entry: ScannedEntry, index: number, idAt: number, logger: Logger, isNew: boolean): Row | null {
    const { window, rows, guesses } = this;
    const firstBytes = idAt + 4 > window.text.length ? 0 : window.bytes.getInt32(idAt);
    const slot = Math.imul(firstBytes, GOLDEN_RATIO) >>> (32 - GUESS_BITS);
    const guess = guesses[slot]! < rows.length ? rows[guesses[slot]!]! : null;
    if (!isNew && guess && guess.idAt >= 0 && repeats(window, idAt, guess.idAt, UUID_LENGTH)) return guess;
    const id = readId(window.text, idAt);
    if (id === null) return null;
    const idNumber = this.strings.intern(id);
    const row = (isNew ? undefined : this.byId.get(idNumber)) ?? this.addRow(entry, index, idNumber, logger);
    row.idAt = idAt;
    guesses[slot] = row.number;
    return row;
  }

  private addRow(entry: ScannedEntry, index: number, idNumber: number, logger: Logger): Row {
    const { strings } = this;
    const logged = entry.text.slice(entry.start, entry.end);
    const provider = logger.namesBinary ? undefined : PROVIDER_FIELD.exec(logged)?.[1];
    this.ids.push(idNumber);
    this.rpcs.push(strings.intern(RPC_FIELD.exec(logged)?.[1] ?? ''));
    this.types.push(strings.intern(TYPE_FIELD.exec(logged)?.[1] ?? ''));
    this.sources.push(provider ? strings.intern(provider) : logger.number);
    this.firstEntries.push(index);
    this.starts.push(ownTime(entry.text, entry.end, entry.time));
    const row = { number: this.rows.length, steps: 0, lastEntry: index, end: entry.time, lastEntryEnd: -1, idAt: -1 };
    this.rows.push(row);
    this.byId.set(idNumber, row);
    return row;
  }
}
