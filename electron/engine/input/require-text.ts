import { LANDMARK } from '#shared/wrappers/landmarks';
import { bytesAt, type OpenFile } from './files';
import type { Job } from './job';

/** The sample of a larger file may leave out its only text. */
const MAX_BLANK_BYTES = 1000;
/** A share of control characters that no text has. */
const CONTROL_SHARE = 0.02;
/** As far as tar's mark, which does not stand at the start. */
const MAGIC_BYTES = 264;

const UNREAD_FORMATS: [RegExp, string][] = [
  [/^fd377a585a/, 'an xz'],
  [/^425a683.314159/, 'a bzip2'],
  [/^377abcaf/, 'a 7-Zip'],
  [/^526172211a/, 'a RAR'],
  [/^.{514}7573746172(?:00|20)/, 'a tar'],
];

/** Refuses what is no text. A log may hold a few binary bytes, such as the body of a download. */
export function requireText(file: OpenFile, sample: string[], job: Job): void {
  const text = sample.join('\n');
  if (file.size < MAX_BLANK_BYTES && !/[^ \t\r\n]/.test(text)) throw job.refusal('is empty.');
  const magic = bytesAt(file, 0, MAGIC_BYTES).toString('hex');
  const format = UNREAD_FORMATS.find(([pattern]) => pattern.test(magic))?.[1];
  if (format) throw job.refusal(`is ${format} archive. Faultline reads gzip, zstd and zip, so unpack it first.`);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what this counts
  const controls = text.length - text.replace(/[\x00\x01\x04-\x06\x0e-\x1a\x1c-\x1f]+/g, '').length;
  if (controls > text.length * CONTROL_SHARE && !new RegExp(`^(?:${LANDMARK})`, 'm').test(text)) {
    throw job.refusal('is a binary file, not a log. A log is text in UTF-8, or in UTF-16 with a byte-order mark.');
  }
}
