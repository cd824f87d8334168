import { escapeRegExp } from '../text/escape-regexp';
import { withoutEscapes, withoutLinks } from '../wrappers/markdown';
import { MAX_FRAME_LENGTH, readToken } from './trace-syntax';
import type { TraceLine } from './traceback';

export interface CleanLine extends TraceLine {
  indent: number;
  /** Before trimming, which tells where a terminal wrapped it. */
  width: number;
  /** From a logger prefix that was left on the line. */
  binary: string | null;
}

const LOGGER_PREFIX = /^.{0,80}?\b(?:plugin|provider)\.(terraform-provider-[^\s:]+)(?:: ?|$)/;
/** Up to 0.10. A provider that was built into Terraform has no binary of its own. */
const PROGRAM_PREFIX = /^(?:(terraform-provider-[\w.-]+)|terraform(?:\.exe)?):(?: \S+ \(internal\))?(?: |$)/;
const QUOTING = /^(?:\s*[>│|] ?)+|^\s*`+|`+\s*$/g;
/** A CI page's line number, copied along with the line. */
const LINE_NUMBER =
  /^\d{1,7}(?=\s*(?:github\.com\/|google\.golang\.org\/|created by |panic[:(]|runtime[./])|\s+[/\w]\S*\.go:\d)/;
const PREFIXED_HEADER = /^(.{1,200}?)goroutine \d+ (?:gp=.{1,60})?\[[^\]]+\]:\s*$/;
const MAX_PREFIXES = 8;

/** Where a line break stood, in a trace whose lines were run together. */
const LOST_BREAK =
  /(?<=\.(?:go|s):\d{1,6}(?: \+0x[\da-f]{1,8})?) +(?![ +]|[fs]p=|pc=)|(?<=[\da-f}?.(]\)|\]:|in goroutine \d{1,9}|created by \S{1,300}) +(?=[\w/]\S*[./]|panic\()| (?=goroutine \d+ (?:gp=|\[)|\[signal |created by |PC=0x|runtime stack:)|(?<! a) (?=panic: |fatal error: )|(?<= plugin:|CRASH !{3,40}|runtime stack:) +/;
const RUN_TOGETHER =
  /(?:\)|\d|created by \S{1,300}) +\S{1,400}\.go:\d+ \+0x|\[running\]: +[\w/]\S*[./]|\S +goroutine \d+ \[running\]:/;

/** Undoes what quoting, Markdown and other programs' prefixes did to each line. */
export function cleanLines(lines: readonly TraceLine[]): CleanLine[] {
  const prefixes = learnPrefixes(lines);
  const cleaned: CleanLine[] = [];
  for (const [at, line] of lines.entries()) {
    const logger = line.text.includes('.terraform-provider-')
      ? LOGGER_PREFIX.exec(line.text)
      : PROGRAM_PREFIX.exec(line.text);
    let text = logger ? line.text.slice(logger[0].length) : line.text;
    for (const prefix of prefixes) text = text.replace(prefix, '');
    for (const part of splitRunTogether(withoutLeadIn(text, lines, at))) {
      const plain = part.length > MAX_FRAME_LENGTH ? part : withoutMarkup(part);
      const indent = plain.length - plain.trimStart().length;
      cleaned.push({ text: plain.trim(), entry: line.entry, indent, width: plain.length, binary: logger?.[1] ?? null });
    }
  }
  return cleaned;
}

/** A line as it was before a page or a chat program made links, quotes and escapes in it. */
export function withoutMarkup(text: string): string {
  const unquoted = text.replace(LINE_NUMBER, '').replace(QUOTING, '');
  return withoutEscapes(withoutLinks(unquoted)).replaceAll('\u00a0', ' ');
}

/** What another program wrote before `panic: `, on the line right above a stack. */
function withoutLeadIn(text: string, lines: readonly TraceLine[], at: number): string {
  const start = text.slice(0, MAX_FRAME_LENGTH).search(/(?:panic|fatal error): /);
  if (start <= 0 || readToken(withoutMarkup(text).trim()).type === 'opening' || text.includes('-exec): ')) return text;
  const below = lines.slice(at + 1, at + 3).find((line) => line.text.trim() !== '');
  return /^\s*(?:\[signal |goroutine \d+ )/.test(below?.text ?? '') ? text.slice(start) : text;
}

function splitRunTogether(text: string): string[] {
  const suspect = text.length < 20 * MAX_FRAME_LENGTH && /\.go:\d|\[running\]/.test(text) && !text.includes('-exec): ');
  return suspect && RUN_TOGETHER.test(text) ? text.split(LOST_BREAK) : [text];
}

/** Whatever stands before a goroutine's header stands, with other digits, before the rest of its trace. */
function learnPrefixes(lines: readonly TraceLine[]): RegExp[] {
  const shapes = new Set<string>();
  for (const { text } of lines) {
    if (shapes.size === MAX_PREFIXES) break;
    if (text.length > MAX_FRAME_LENGTH || text.startsWith('goroutine') || !text.includes('goroutine ')) continue;
    const prefix = PREFIXED_HEADER.exec(text)?.[1]?.trimEnd();
    // What a provisioner's command printed is no crash of Terraform's.
    if (
      !prefix ||
      LOGGER_PREFIX.test(prefix) ||
      PROGRAM_PREFIX.test(prefix) ||
      /-exec\):|panic: |error: .|\[signal /.test(prefix)
    )
      continue;
    const escaped = escapeRegExp(prefix.trimStart());
    shapes.add(escaped.replace(/\d+/g, '\\d+').replace(/\s+/g, '\\s+'));
  }
  return [...shapes].map((shape) => new RegExp(String.raw`^\s*${shape} ?`));
}
