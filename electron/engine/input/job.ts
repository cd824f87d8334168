import {
  EXPANSION_GRACE_BYTES,
  InputError,
  lineTooLong,
  MAX_EXPANSION,
  MAX_LINE_BYTES,
  MAX_UNPACKED_BYTES,
} from '#shared/limits';
import { chunksOf, type OpenFile, type PrivateFile, privateFile } from './files';
import type { InputOptions } from './input';

const TURN_MS = 20;

/** The work of making one input ready: it keeps to the limits, reports progress and can be cancelled. */
export class Job {
  /** The file as the user gave it, against which expansion is measured. */
  source: OpenFile | undefined;
  private sourceBytesRead = 0;
  private bytesUnpacked = 0;
  private bytesSinceBreak = 0;
  private fraction = 0;
  private lastTurn = Date.now();

  /** @param name What messages call the input. */
  constructor(
    readonly name: string,
    readonly options: InputOptions,
  ) {}

  refusal(cause: string): InputError {
    return new InputError(`${this.name} ${cause}`);
  }

  *read(file: OpenFile, start = 0, end = file.size): Generator<Buffer> {
    let position = start;
    for (const chunk of chunksOf(file, start, end)) {
      position += chunk.length;
      this.noteRead(file, position, chunk.length);
      yield chunk;
    }
  }

  noteRead(file: OpenFile, position: number, length: number): void {
    this.fraction = position / file.size;
    if (file === this.source) this.sourceBytesRead = Math.min(file.size, this.sourceBytesRead + length);
  }

  /** Writes out what is being unpacked. Where the stream breaks, the file holds what came before. */
  async save(
    chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  ): Promise<{ file: PrivateFile; isWhole: boolean }> {
    let isWhole = true;
    const file = await privateFile(async (copy) => {
      try {
        for await (const chunk of chunks) {
          this.count(chunk);
          copy.append(chunk);
          await this.yieldTurn();
        }
      } catch (error) {
        this.options.signal?.throwIfAborted();
        if (error instanceof InputError) throw error;
        isWhole = false;
      }
    });
    return { file, isWhole };
  }

  /** Now and then lets other work run, such as a request to cancel. */
  async yieldTurn(): Promise<void> {
    this.options.signal?.throwIfAborted();
    if (Date.now() - this.lastTurn < TURN_MS) return;
    this.options.onProgress?.(this.fraction);
    await new Promise((resolve) => setImmediate(resolve));
    this.lastTurn = Date.now();
  }

  private count(chunk: Uint8Array): void {
    this.bytesUnpacked += chunk.length;
    const hasBreak = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).includes('\n');
    this.bytesSinceBreak = hasBreak ? 0 : this.bytesSinceBreak + chunk.length;
    if (this.bytesSinceBreak > MAX_LINE_BYTES) throw lineTooLong();
    if (this.bytesUnpacked > MAX_UNPACKED_BYTES) {
      throw this.refusal(`comes to more than ${MAX_UNPACKED_BYTES / 2 ** 30} GiB, which is the limit.`);
    }
    if (this.source && this.bytesUnpacked > EXPANSION_GRACE_BYTES + MAX_EXPANSION * this.sourceBytesRead) {
      throw this.refusal(
        `unpacks to more than ${MAX_EXPANSION} times its size, which is the limit. If you trust it, unpack it yourself.`,
      );
    }
  }
}
