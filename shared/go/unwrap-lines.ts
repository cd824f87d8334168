import type { EntryIndex } from '../log/entry';
import type { CleanLine } from './clean-lines';
import { isBareFunction, MAX_FRAME_LENGTH, readToken, startedFunction, type Token } from './trace-syntax';

/** A line as Go printed it, made of one or more lines of the paste. */
export interface WholeLine {
  token: Token;
  text: string;
  parts: CleanLine[];
  entry: EntryIndex;
}

const MAX_PARTS = 12;
const FRAGMENT =
  /^(?:created by ?|[A-Z]:)?[\w.~%@!+-]*[./][^\s:]*(?:$|:\d*$|\(| protected\]|\]?, )|^created(?: by)?$|^panic\(/;
const FRESH_START = /^(?:github\.com|(?:google\.)?golang\.org)\/|^created by |^goroutine \d+ /;
const FILE_TAIL =
  /^(?:\d* ?\+?0?x[\da-f]+|\d* ?\+0?x?|[\da-f]{1,12})?(?: ?(?:[fs]?p|p?c)?=0?x?[\da-f]*)*(?: [fsp]{1,2})?$/;

/** Joins the lines that a terminal or a mail program wrapped. */
export function unwrapLines(lines: readonly CleanLine[]): WholeLine[] {
  const whole: WholeLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = readWholeLine(lines, at);
    at += line.parts.length;
    whole.push(line);
  }
  return whole;
}

function readWholeLine(lines: readonly CleanLine[], at: number): WholeLine {
  const first = lines[at]!;
  const alone = { token: readToken(first.text), text: first.text, parts: [first], entry: first.entry };
  if (alone.token.type === 'file') return withFileTail(alone, lines, at + 1);
  if (alone.token.type === 'creator') return withCreatorTail(alone, lines, at);
  if (alone.token.type !== 'text' || first.text.length > MAX_FRAME_LENGTH || !isFragment(first.text)) return alone;

  const below = lines[at + 1];
  if (below && below.indent > first.indent + 1 && isBareFunction(first.text) && readToken(below.text).type === 'file') {
    return { ...alone, token: { type: 'function', name: first.text } };
  }

  let text = first.text;
  for (let end = at + 1; end < Math.min(at + MAX_PARTS, lines.length); end++) {
    const next = lines[end]!;
    if (!continues(text, first, next)) break;
    text += /^created(?: by)?$/.test(text) ? ` ${next.text}` : next.text;
    const joined = { token: readToken(text), text, parts: lines.slice(at, end + 1), entry: first.entry };
    if (joined.token.type === 'file') return withFileTail(joined, lines, end + 1);
    if (joined.token.type === 'creator') return withCreatorTail(joined, lines, at);
    if (joined.token.type === 'function') return joined;
  }
  // A paste may end in the middle of a name, right below a whole frame.
  const isCutShort =
    lines.slice(at + 1, at + 3).every((line) => !line.text) &&
    text.includes('/') &&
    readToken(lines[at - 1]?.text ?? '').type === 'file';
  const name = startedFunction(text) ?? (isCutShort && isBareFunction(text) ? text : null);
  return name ? { ...alone, token: { type: 'function', name } } : alone;
}

function isFragment(text: string): boolean {
  return FRAGMENT.test(text) || 'github'.startsWith(text) || 'google'.startsWith(text);
}

function continues(text: string, first: CleanLine, next: CleanLine): boolean {
  if (!next.text || next.text.length > MAX_FRAME_LENGTH) return false;
  if (next.indent > first.indent + 1) return false;
  return !FRESH_START.test(next.text) || /\/$|^created by$/.test(text);
}

/** A break can fall inside the line number, which would otherwise be read as a smaller one. */
function withFileTail(line: WholeLine, lines: readonly CleanLine[], at: number): WholeLine {
  const next = lines[at];
  if (!next?.text || next.text.length > 100 || !FILE_TAIL.test(next.text)) return line;
  if (isLineNumber(lines, at)) return line;
  const text = line.text + (/^(?:[fs]p|pc)=/.test(next.text) ? ' ' : '') + next.text;
  const token = readToken(text);
  return { ...line, token: token.type === 'file' ? token : line.token, parts: [...line.parts, next] };
}

/** `created by` has no closing bracket, so only the file line after it shows that it went on. */
function withCreatorTail(line: WholeLine, lines: readonly CleanLine[], at: number): WholeLine {
  const next = lines[at + line.parts.length];
  if (line.parts.length >= MAX_PARTS || isLineNumber(lines, at + line.parts.length)) return line;
  if (!next || !continues(line.text, lines[at]!, next) || readToken(next.text).type !== 'text') return line;
  if (!/^[\w.*()/%-]*(?: ?(?:in )?goroutine \d+)?$/.test(next.text)) return line;
  const text = line.text + (/^(?:in )?goroutine /.test(next.text) ? ' ' : '') + next.text;
  return withCreatorTail({ ...line, token: readToken(text), text, parts: [...line.parts, next] }, lines, at);
}

/** Digits alone are a CI page's line number, unless the line above is as wide as the terminal. */
function isLineNumber(lines: readonly CleanLine[], at: number): boolean {
  if (!/^\d+$/.test(lines[at]?.text ?? '')) return false;
  const widths = lines.slice(Math.max(0, at - 1 - MAX_PARTS), at - 1).map(({ width }) => width);
  return lines[at - 1]!.width !== Math.max(...widths);
}
