import { isFrameLine, isLandmark, isRecord, RECORD, STAMP } from './landmarks';
import { type Line, lineByLine, type Rewrite } from './wrapper';

const MIN_WIDTH = 60;
const MAX_WIDTH = 400;
const MIN_SHARE_WRAPPED = 0.1;
const FINISHED_FRAME = /\)$|\.(?:go|s):\d+(?: \+0x[\da-f]+)?$|\]:$|^created by .*\.\w+(?: in goroutine \d+)?$/;
/** A terminal may fill a short line to its width, and such a line was not cut. */
const PADDING = '   ';
const BOXED = /^\xe2\x94\x82/;

const widthOf = (line: string) => line.replace(/[\x80-\xbf]/g, '').length;

/** Whether `next` can be the rest of a line that was cut after `start`. */
function goesOn(start: string, next: string): boolean {
  if (/^(?:$|\t| {2})/.test(next)) return false;
  return isFrameLine(next) ? isRecord(start) || !FINISHED_FRAME.test(start) : !isLandmark(next);
}

/** A terminal, or PowerShell's `>`, cuts every long line at one width. It shows in lines that Terraform never wraps. */
export function learnHardWrap(lines: string[]): Rewrite | null {
  if (lines.some((line) => line.length > 2 * MAX_WIDTH)) return null;
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  const full = lines.flatMap((line, at) => (widthOf(line) === width ? [{ line, next: lines[at + 1] ?? '' }] : []));
  const cut = full.filter(({ line, next }) => {
    const isUnfinishedFrame = isFrameLine(line.trimStart()) && !FINISHED_FRAME.test(line);
    return (isRecord(line) || BOXED.test(line) || isUnfinishedFrame) && !line.endsWith(PADDING) && goesOn(line, next);
  });
  if (width < MIN_WIDTH || width > MAX_WIDTH || cut.length < 2 || full.length < lines.length * MIN_SHARE_WRAPPED)
    return null;
  return { name: 'hard wrap', undo: (wrapped) => rejoin(wrapped(), width) };
}

function* rejoin(batches: Iterable<Line[]>, width: number): Iterable<Line[]> {
  let open: Line | undefined;
  let lastPiece = '';
  let isRecordOpen = false;
  for (const batch of batches) {
    const whole: Line[] = [];
    for (const line of batch) {
      const lastWidth = widthOf(lastPiece);
      // A space at the very end of a row is often trimmed, which only the lack of a header or a box gives away.
      const lostSpace = lastWidth === width - 1 && isRecordOpen;
      if (
        open &&
        (lastWidth === width || lostSpace) &&
        !lastPiece.endsWith(PADDING) &&
        goesOn(isRecordOpen ? open.text.slice(0, width) : lastPiece, line.text)
      ) {
        open.text += lostSpace ? ` ${line.text}` : line.text;
      } else {
        if (open) whole.push(open);
        open = { ...line };
        isRecordOpen = isRecord(line.text) || BOXED.test(line.text);
      }
      lastPiece = line.text;
    }
    yield whole;
  }
  if (open) yield [open];
}

const isNumber = (line: string | undefined) => /^\d{1,7}$/.test(line ?? '');

/** Text copied from the page of a CI job has each line's number on a line of its own. */
export function learnNumberLines(lines: string[]): Rewrite | null {
  const numbers = lines.filter(isNumber).map(Number);
  const counted = numbers.filter((number, at) => numbers[at + 1] === number + 1).length;
  if (counted < 3 || counted * 4 < lines.length) return null;
  return { name: 'line numbers', undo: lineByLine((line) => (isNumber(line) ? [] : line)) };
}

const STAMP_ALONE = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(?:\.\d+)? ?(?:[A-Z]{1,5}|[+-][\d:]{2,5})?$/;

/** Text copied from a cloud's log viewer has each line's time on a line of its own. */
export function learnStampLines(lines: string[]): Rewrite | null {
  const count = lines.filter((line) => STAMP_ALONE.test(line)).length;
  if (count < 3 || count * 3 < lines.length) return null;
  return { name: 'timestamp lines', undo: lineByLine((line) => (STAMP_ALONE.test(line) ? [] : line)) };
}

/** Lines that end in a carriage return alone. */
export function learnReturns(lines: string[]): Rewrite | null {
  if (lines.join('').split('\r').length <= 2 * lines.length + 1) return null;
  return { name: 'carriage returns', undo: lineByLine((line) => line.split('\r')) };
}

const RUN_TOGETHER =
  /(?:^|\S )goroutine \d+ (?:gp=.{1,80})?\[[\w ,.]+\]: \S| plugin: (?:panic|fatal error): |^Error: .{1,200} (?:with \S+, on \S+ line \d|When (?:applying changes|expanding the plan))/;
const LOST_BREAK = new RegExp(
  [
    String.raw`(?<![:\]]|\xe2\x94\x82|Observed a) (?=(?:panic|fatal error|SIGQUIT): |goroutine \d+ (?:gp=|\[)|Error: [A-Z])`,
    String.raw`(?<= plugin:) | (?=\xe2\x94\x82|\xe2\x95[\xb5\xb7]|\[signal |Stack trace from the |!{10}.{1,40} CRASH )`,
    String.raw`(?<!\xe2\x94\x82 {0,3}) (?=with \S+, on |on \S+ line \d+, in |The plugin(?: encountered|\d?\.\()|When (?:applying changes|expanding the plan))`,
  ].join('|'),
);

/** After a colon, a header is a provider's own and part of the record. */
const BEFORE_RECORD = new RegExp(String.raw`(?<![\]:]) (?=${RECORD})| (?<=_[xv][\w.]{1,20}: )(?=${STAMP} \[)`);

function isRunTogether(line: string): boolean {
  if (/^(?:\{| {2}\| )/.test(line)) return false;
  return isRecord(line) ? line.split(BEFORE_RECORD, 4).length === 4 && !line.includes('\\n') : RUN_TOGETHER.test(line);
}

function breakUp(line: string): string[] {
  if (line.startsWith('{')) return [line];
  return line.split(BEFORE_RECORD).flatMap((part) => (isRecord(part) ? part : part.split(LOST_BREAK)));
}

/** Markdown outside a code block, and some chat programs, make spaces of line breaks. */
export const learnLostBreaks = (lines: string[]): Rewrite | null =>
  lines.some(isRunTogether) ? { name: 'lost line breaks', undo: lineByLine(breakUp) } : null;
