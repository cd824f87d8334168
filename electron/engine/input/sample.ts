import { bytesAt, type OpenFile } from './files';

/** The ends matter most: a wrapper shows at the start, and a crash at the end. */
const END_BYTES = 48 * 1024;
/** Keeps a file of very short lines quick to judge. */
const END_LINES = 1000;
const MIDDLE_BYTES = 8 * 1024;
const MIDDLE_SAMPLES = 4;

/** Lines from a few places in a file, as byte strings. A small file is given whole. */
export function sampleLines(file: OpenFile, start: number): string[] {
  const linesAt = (position: number, length: number) => {
    const lines = bytesAt(file, position, length)
      .toString('latin1')
      .split(/\r{0,2}\n/);
    if (position > start && lines.length > 1) lines.shift();
    return lines.length > 2 * END_LINES ? [...lines.slice(0, END_LINES), ...lines.slice(-END_LINES)] : lines;
  };
  const middle = file.size - start - 2 * END_BYTES;
  if (middle <= MIDDLE_SAMPLES * MIDDLE_BYTES) return linesAt(start, file.size);
  const step = Math.floor(middle / (MIDDLE_SAMPLES + 1));
  const middles = Array.from({ length: MIDDLE_SAMPLES }, (_, n) =>
    linesAt(start + END_BYTES + (n + 1) * step, MIDDLE_BYTES),
  );
  return [linesAt(start, END_BYTES), ...middles, linesAt(file.size - END_BYTES, END_BYTES)].flat();
}
