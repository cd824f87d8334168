import { RETURN, SPACE } from '../log/ascii';
import { CONSOLE, Header, LEGACY } from '../log/header';
import type { ByteWindow } from '../text/bytes';
import { matchesAt } from '../text/match';
import type { BlockBuilder } from './block-builder';
import { findConsoleMarker } from './find-marker';
import { ScannedEntry } from './scanned-entry';

/** Past this, lines that follow a record are console text: a header above a huge foreign file must not swallow it. */
const MAX_RECORD_BYTES = 16 * 2 ** 20;

/**
 * Cuts a log into entries, one window at a time, decoding nothing. An *anchor* is a line that starts an entry whatever
 * stands above it: scans that begin and stop at anchors join up without seams.
 */
export class Scanner {
  /** Whether the last window reached its stop. */
  hasStopped = false;

  private readonly header = new Header();
  /** The entry whose end is still to be found. */
  private readonly entry = new ScannedEntry();

  /** @param prefix A sticky pattern for what a wrapper put before each line. */
  constructor(
    private readonly prefix: RegExp | null,
    private readonly builder: BlockBuilder,
  ) {}

  /** The start of the window's first anchor after its first line break, or -1. */
  findAnchor(window: ByteWindow, atEndOfFile: boolean): number {
    const { text } = window;
    this.header.beginWindow(window);
    for (let start = text.indexOf('\n') + 1; start > 0 && start < text.length; ) {
      const lineBreak = text.indexOf('\n', start);
      if (lineBreak < 0 && !atEndOfFile) break;
      const from = this.afterPrefix(text, start);
      const end = withoutReturn(text, from, lineBreak < 0 ? text.length : lineBreak);
      if (this.header.read(text, from, end) || findConsoleMarker(text, from, end)) return start;
      start = lineBreak + 1;
    }
    return -1;
  }

  /**
   * Gives the builder the entries of a window that begins with one, as far as the first anchor at or after `stopAt`.
   * Returns the bytes consumed. The last entry may go on in the next window, so it is left unless the file ends.
   */
  feed(window: ByteWindow, stopAt: number, atEndOfFile: boolean): number {
    const { text } = window;
    const { header, entry, builder } = this;
    header.beginWindow(window);
    builder.beginWindow(window);
    this.hasStopped = false;
    entry.text = text;
    entry.start = 0;
    for (let start = 0; start < text.length; ) {
      let lineBreak = text.indexOf('\n', start);
      if (lineBreak < 0) {
        if (!atEndOfFile) break;
        lineBreak = text.length;
      }
      const from = this.afterPrefix(text, start);
      const end = withoutReturn(text, from, lineBreak);
      const isIndented = text.charCodeAt(from) === SPACE;
      const isRecord = !isIndented && header.read(text, from, end);
      const consoleMarker = isRecord || isIndented ? null : findConsoleMarker(text, from, end);
      const isAnchor = isRecord || consoleMarker !== null;
      if (isAnchor || start === 0 || entry.form === CONSOLE || start - entry.start > MAX_RECORD_BYTES) {
        this.endEntry(start);
        this.hasStopped = isAnchor && start >= stopAt;
        if (this.hasStopped) break;
        if (isRecord) this.beginRecord();
        else entry.beginConsoleLine(consoleMarker);
      }
      entry.lineCount++;
      start = lineBreak + 1;
    }
    if (atEndOfFile && !this.hasStopped) this.endEntry(text.length);
    builder.endWindow();
    return entry.start;
  }

  private afterPrefix(text: string, lineStart: number): number {
    return this.prefix !== null && matchesAt(this.prefix, text, lineStart) ? this.prefix.lastIndex : lineStart;
  }

  private beginRecord(): void {
    const { header, builder } = this;
    this.entry.beginRecord(header);
    if (builder.zoneMinutes === null && header.form !== LEGACY && !Number.isNaN(header.time)) {
      builder.zoneMinutes = header.clock.zoneMinutes;
    }
  }

  private endEntry(end: number): void {
    const { entry } = this;
    entry.end = end;
    if (end > entry.start) this.builder.add(entry);
    entry.start = end;
  }
}

/** A wire dump ends its lines in CR, and saving it with CRLF adds another. */
function withoutReturn(text: string, start: number, end: number): number {
  if (end <= start || text.charCodeAt(end - 1) !== RETURN) return end;
  return end - 1 > start && text.charCodeAt(end - 2) === RETURN ? end - 2 : end - 1;
}
