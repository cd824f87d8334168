import { on } from 'node:events';
import { Readable, type Transform } from 'node:stream';

/** Turns bytes into other bytes, and throws where they are cut off or damaged. Libraries load on first use. */
export type Decoder = (chunks: Iterable<Buffer>) => AsyncIterable<Uint8Array>;

const OUTPUT_BYTES = 256 * 1024;
export const ZLIB_OPTIONS = { chunkSize: OUTPUT_BYTES };
/** The zstd decoder reports damage only by making no progress. */
const MAX_IDLE_STEPS = 10_000;

export const gunzip: Decoder = async function* (chunks) {
  const { createGunzip } = await import('node:zlib');
  yield* inflate(chunks, createGunzip(ZLIB_OPTIONS));
};

/** Runs a zlib stream. What it had made before an error is given first, which iterating over the stream would drop. */
export async function* inflate(chunks: Iterable<Buffer>, stream: Transform): AsyncIterable<Buffer> {
  const source = Readable.from(chunks, { highWaterMark: 1 });
  source.on('error', (error) => stream.destroy(error)).pipe(stream);
  try {
    for await (const [chunk] of on(stream, 'data', { close: ['end'] })) yield chunk;
  } finally {
    source.destroy();
    stream.destroy();
  }
}

export const unzstd: Decoder = async function* (chunks) {
  const { ZSTDDecoder } = await import('zstddec/stream');
  const decoder = new ZSTDDecoder();
  await decoder.init();
  let idleSteps = 0;
  for (const chunk of decoder.decodeStreaming(chunks)) {
    idleSteps = chunk.length === 0 ? idleSteps + 1 : 0;
    if (idleSteps > MAX_IDLE_STEPS) throw new Error('The zstd stream is damaged.');
    yield chunk;
  }
};

/** The standard decoder drops the byte-order mark. */
export const fromText = (encoding: string): Decoder =>
  async function* (chunks) {
    const decoder = new TextDecoder(encoding);
    for (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    yield Buffer.from(decoder.decode());
  };
