import { bisect } from '../bisect';
import { parseProvider } from '../calls/providers';
import { wholeMessage } from '../calls/reports';
import type { RunFacts } from '../calls/run-facts';
import { groupBy } from '../collections';
import { parseTracebacks } from '../go/parse-tracebacks';
import type { Traceback, TraceLine } from '../go/traceback';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import type { Marker } from '../log/markers';

/** A traceback, and how it came into the log. */
export interface Trace {
  traceback: Traceback;
  /** Null for console text. */
  logger: string | null;
}

/** Other loggers write between the lines of a trace, but not this many entries. */
const MAX_ENTRIES_BETWEEN_LINES = 2000;
/** Lines after the last frame, such as the registers, and lines of a message that no frame follows. */
const TRAILING_LINES = 200;
const MAX_HEAD_ENTRIES = 50;
/** Console text is read whole up to this many lines, since damage can hide a trace from the markers. */
const WHOLE_TEXT_LINES = 20_000;
const LINES_ROUND_MARKER = 300;
/** A frame is far shorter, and so is any message that a person will read. */
const MAX_LINE_LENGTH = 100_000;

export function findTraces({ log, range }: RunFacts): Trace[] {
  const markers = log.markers(['trace', 'goroutine', 'frame'], range);
  const byLogger = groupBy(markers, (marker, at) => loggerOf(log, marker, markers[at + 1]));
  const marked = (logger: string) => byLogger.get(logger)?.map(({ entry }) => entry) ?? [];
  const relayed = [...byLogger.keys()]
    .filter(Boolean)
    .flatMap((logger) =>
      [...relayedLines(log, range, logger, marked(logger))]
        .flatMap(parseTracebacks)
        .map((traceback) => ({ traceback, logger })),
    );
  const taken = new Set(relayed.map(({ traceback }) => traceback.entries[0]));
  const printed = parseTracebacks(consoleLines(log, range, marked('')).filter(({ entry }) => !taken.has(entry)));
  return [...relayed, ...printed.map((traceback) => ({ traceback, logger: null }))].sort(
    (a, b) => a.traceback.entries[0]! - b.traceback.entries[0]!,
  );
}

/** Up to 0.14, the console replays the log from the word `panic:` on, so the first line of a trace has no header. */
function loggerOf(log: Log, { kind, entry }: Marker, next: Marker | undefined): string {
  const own = log.logger(entry);
  if (own || kind !== 'trace' || entry + 1 === log.entryCount) return own;
  if (log.text(entry + 1).includes(': [signal ')) return log.logger(entry + 1);
  if (!next || next.kind === 'trace' || next.entry - entry > MAX_HEAD_ENTRIES) return '';
  const below = entry + (log.text(entry + 1).trim() === '' ? 2 : 1);
  return log.level(below) === 'none' ? '' : log.logger(next.entry);
}

export const providerOfTrace = ({ logger, traceback }: Trace) =>
  parseProvider(logger ?? '') ?? parseProvider(traceback.binary ?? '');

/** Each burst of a plugin's raw output that holds a marker. Two aliases share a logger, so structured entries are left out. */
function* relayedLines(log: Log, range: EntryRange, logger: string, marked: EntryIndex[]): Generator<TraceLine[]> {
  const isRaw = (entry: EntryIndex) => log.logger(entry) === logger && log.requestId(entry) === null;
  for (let next = 0; next < marked.length; ) {
    let entry = marked[next]!;
    const lines = gluedOpening(log, range, logger, entry);
    // A paste may begin with a frame's function line.
    if (entry === range.from + 1 && isRaw(range.from)) entry--;
    for (let last = entry, unmarked = 0; entry < range.to && entry - last < MAX_ENTRIES_BETWEEN_LINES; entry++) {
      if (!isRaw(entry) && entry !== marked[next]) continue;
      if (entry === marked[next]) unmarked = 0;
      else if (++unmarked > TRAILING_LINES) break;
      const read = log.entry(entry);
      while (marked[next]! <= entry) next++;
      if (read.fields.has('timestamp')) continue;
      last = entry;
      for (const text of wholeMessage(read).split('\n')) lines.push({ entry, text: text.slice(0, MAX_LINE_LENGTH) });
    }
    while (marked[next]! < entry) next++;
    yield lines;
  }
}

/** Up to 0.14 two writers share the log, so the first line of a trace can land in the middle of one of core's or the console's. */
function gluedOpening(log: Log, range: EntryRange, logger: string, first: EntryIndex): TraceLine[] {
  if (!log.text(first).includes(`${logger}: goroutine `)) return [];
  for (let entry = first - 1; entry >= Math.max(range.from, first - MAX_HEAD_ENTRIES); entry--) {
    const line = log.text(entry).slice(0, MAX_LINE_LENGTH);
    const isPrinted = log.level(entry) === 'none';
    const text = (isPrinted ? /(?:panic|fatal error): .*/i.exec(line)?.[0] : line.split(`${logger}: `)[1]) ?? '';
    if (/^(?:panic|fatal error): /i.test(text)) return [{ entry, text: text.split('\n', 1)[0]! }];
  }
  return [];
}

function consoleLines(log: Log, range: EntryRange, marked: EntryIndex[]): TraceLine[] {
  const stretches = log.consoleRanges(range);
  const isShort = stretches.reduce((sum, { from, to }) => sum + to - from, 0) <= WHOLE_TEXT_LINES;
  const anchors = [...marked, range.to];
  const lines: TraceLine[] = [];
  for (const { from, to } of stretches) {
    for (let entry = from; entry < to; entry++) {
      if (!isShort) {
        const near = anchors[bisect(anchors.length, (at) => anchors[at]! + LINES_ROUND_MARKER >= entry)]!;
        entry = Math.max(entry, near - LINES_ROUND_MARKER);
        if (entry >= to) break;
      }
      lines.push({ entry, text: log.text(entry).slice(0, MAX_LINE_LENGTH) });
    }
  }
  return lines;
}
