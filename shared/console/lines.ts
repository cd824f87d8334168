import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';

/** A line of console text, without its box and its indent. */
export interface ConsoleLine {
  entry: EntryIndex;
  text: string;
  box: 'top' | 'side' | 'bottom' | null;
}

/** Nothing that Terraform prints needs more of a line, and a cap keeps every pattern cheap. */
const LINE_REACH = 4096;
/** A stretch of over twice this many lines is mostly another program's, and is read only at its ends and markers. */
const END_LINES = 10_000;
const LINES_AFTER_MARKER = 100;

// Each piece of the box as it is, then as it looks when read as Latin-1, Windows-1252, code page 437 or 850, or Mac Roman.
const TOP = /^(?:╷|â[\x95•]?·|Γò╖|ÔòÀ|‚ï∑)/;
const BOTTOM = /^(?:╵|â[\x95•]?µ|Γò╡|ÔòÁ|‚ïµ)/;
const SIDE = /^(?:│|â[\x94”]?[\x82‚]?(?=\s|$)|Γöé|Ôöé|‚îÇ|(?:\||\?{1,3}|\ufffd{1,3})(?=\s|$))/;
/** A box that lost its line breaks still shows where they were. */
const LOST_BREAK = / (?=[│╷╵])/;
/** What a terminal or Markdown glues to the ends of a line. */
const STRAY_START = /^(?:\^C|`|\*\*(?=[EW│╷])|\s)+/;
const BOLD_HEADING = /^(?:\*\*)?(Error|Warning)(?:\*\*:|:\*\*)/;

/** The stretches of console text in a range, each as its lines. */
export function* consoleStretches(log: Log, range: EntryRange): Generator<ConsoleLine[]> {
  for (const stretch of log.consoleRanges(range)) {
    for (const { from, to } of worthReading(log, stretch)) {
      const lines: ConsoleLine[] = [];
      for (let entry = from; entry < to; entry++) {
        const text = log.text(entry).slice(0, LINE_REACH).replace(STRAY_START, '');
        const isFlattened = /│ +(?:│|Error: )/.test(text) && !/^│ {3,}│/.test(text);
        for (const piece of isFlattened ? text.split(LOST_BREAK) : [text]) lines.push(unbox(piece, entry));
      }
      yield lines;
    }
  }
}

function worthReading(log: Log, stretch: EntryRange): EntryRange[] {
  if (stretch.to - stretch.from <= 2 * END_LINES) return [stretch];
  const parts = [{ from: stretch.from, to: stretch.from + END_LINES }];
  const add = (from: EntryIndex, count: number) => {
    const last = parts.at(-1)!;
    const to = Math.min(stretch.to, from + count);
    if (from <= last.to) last.to = Math.max(last.to, to);
    else parts.push({ from, to });
  };
  const tail = stretch.to - END_LINES;
  for (const { entry } of log.markers(['console', 'progress'], { from: stretch.from, to: tail })) {
    add(entry, LINES_AFTER_MARKER);
  }
  add(tail, END_LINES);
  return parts;
}

function unbox(line: string, entry: EntryIndex): ConsoleLine {
  // A corner with text after it is a side that someone retyped.
  if (/^[╷╵] +\S/.test(line)) return unbox(`│${line.slice(1)}`, entry);
  if (TOP.test(line)) return { entry, text: '', box: 'top' };
  if (BOTTOM.test(line)) return { entry, text: '', box: 'bottom' };
  const inside = line.replace(SIDE, '');
  const text = inside.replaceAll('\u00a0', ' ').trim().replace(BOLD_HEADING, '$1:');
  return {
    entry,
    text: text.endsWith('`') && text.indexOf('`') === text.length - 1 ? text.slice(0, -1) : text,
    box: inside === line ? null : 'side',
  };
}
