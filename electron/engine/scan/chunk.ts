import type { Block } from '#shared/scan/block';
import { BlockBuilder } from '#shared/scan/block-builder';
import { Scanner } from '#shared/scan/scanner';
import type { ByteWindow } from '#shared/text/bytes';
import { grown, WINDOW_BYTES, WindowReader } from '../window-reader';

/** A stretch of an open file, to be scanned in chunks. */
export interface ScanJob {
  fd: number;
  start: number;
  end: number;
  /** False where `start` may fall inside an entry, which is then skipped. */
  startsAtEntry: boolean;
  chunkBytes: number;
  linePrefix: string | null;
}

export function scanTask(job: ScanJob): (chunk: number) => Iterable<Block> {
  const scanner = new ChunkScanner(job);
  return (chunk) => scanner.scan(chunk);
}

/** Scans the entries that begin between a chunk's first anchor and the next chunk's. */
class ChunkScanner {
  private readonly builder = new BlockBuilder((utf8) => Buffer.from(utf8).toString());
  private readonly scanner: Scanner;
  private readonly reader: WindowReader;
  private readonly windowBytes: number;

  constructor(private readonly job: ScanJob) {
    this.scanner = new Scanner(job.linePrefix === null ? null : new RegExp(job.linePrefix, 'y'), this.builder);
    this.reader = new WindowReader(job.fd);
    // A small chunk needs only enough beyond its end to see the next anchor.
    this.windowBytes = Math.min(WINDOW_BYTES, job.chunkBytes + 256);
  }

  *scan(chunk: number): Generator<Block> {
    const { job, scanner, builder } = this;
    const chunkStart = job.start + chunk * job.chunkBytes;
    const chunkEnd = Math.min(job.end, chunkStart + job.chunkBytes);
    let position = chunk === 0 && job.startsAtEntry ? chunkStart : this.findAnchor(chunkStart, chunkEnd);
    if (position >= chunkEnd) return;
    let blockStart = position;
    for (let size = this.windowBytes; ; ) {
      const window = this.read(position, size);
      const consumed = scanner.feed(window, chunkEnd - position, false);
      position += consumed;
      const atEndOfFile = window.text.length < size;
      // Text with no anchor makes a chunk run on, and is still handed over in blocks of the usual size.
      if (builder.byteCount > 0 && (scanner.hasStopped || atEndOfFile || builder.byteCount > 2 * job.chunkBytes)) {
        yield builder.take(blockStart, false);
        blockStart = position;
      }
      if (scanner.hasStopped) return;
      if (atEndOfFile) {
        // The last entry gets a block of its own, to be replaced if the file grows.
        if (scanner.feed(this.read(position, size), chunkEnd - position, true) > 0) yield builder.take(position, true);
        return;
      }
      size = consumed > 0 ? this.windowBytes : grown(size);
    }
  }

  private findAnchor(chunkStart: number, chunkEnd: number): number {
    // One byte back, to see whether the chunk begins a line.
    let position = Math.max(0, chunkStart - 1);
    for (let size = this.windowBytes; position < chunkEnd; ) {
      const window = this.read(position, size);
      const { text } = window;
      const anchor = this.scanner.findAnchor(window, text.length < size);
      if (anchor >= 0) return position + anchor;
      if (text.length < size) break;
      const lastBreak = text.lastIndexOf('\n');
      position += lastBreak < 0 ? text.length : lastBreak;
      size = lastBreak === 0 ? grown(size) : this.windowBytes;
    }
    return chunkEnd;
  }

  private read(position: number, size: number): ByteWindow {
    const buffer = this.reader.read(position, Math.min(size, this.job.end - position));
    return { text: buffer.toString('latin1'), bytes: new DataView(buffer.buffer, buffer.byteOffset, buffer.length) };
  }
}
