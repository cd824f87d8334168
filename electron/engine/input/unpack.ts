import { MAX_NESTING } from '#shared/limits';
import { type Decoder, fromText, gunzip, unzstd } from './decoders';
import { bytesAt, type OpenFile } from './files';
import type { Job } from './job';

export interface Unpacked {
  file: OpenFile;
  /** False where something on the way to it was cut off or damaged. */
  isWhole: boolean;
  members: string[];
  member: string | null;
}

/** Known by their first bytes, whatever the file is called. */
const ENCODINGS: { name: string; magic: RegExp; decode: Decoder }[] = [
  { name: 'gzip', magic: /^1f8b/, decode: gunzip },
  { name: 'zstd', magic: /^(?:28b52ffd|5.2a4d18)/, decode: unzstd },
  { name: 'UTF-16', magic: /^fffe/, decode: fromText('utf-16le') },
  { name: 'UTF-16', magic: /^feff/, decode: fromText('utf-16be') },
];
const ZIP_MAGIC = /^504b0(?:304|506)/;

/**
 * Takes off every layer of compression and encoding. It takes over `file`, and closes it unless it is the result.
 * `member` is a member of the outermost zip.
 */
export async function unpack(file: OpenFile, job: Job, member: string | undefined, depth = 0): Promise<Unpacked> {
  const magic = bytesAt(file, 0, 4).toString('hex');
  const encoding = ENCODINGS.find((known) => known.magic.test(magic));
  if (!encoding && !ZIP_MAGIC.test(magic)) return { file, isWhole: true, members: [], member: null };
  try {
    if (depth >= MAX_NESTING)
      throw job.refusal(`has archives nested more than ${MAX_NESTING} deep, which is the limit.`);
    if (!encoding) {
      const { openZip } = await import('./zip');
      return await openZip(file, job, (inner) => unpack(inner, job, undefined, depth + 1), member);
    }
    const decoded = await job.save(encoding.decode(job.read(file)));
    if (decoded.file.size === 0 && !decoded.isWhole) {
      decoded.file.close();
      const hint = encoding.decode === unzstd ? ' If it was made with --long above 27, unpack it yourself.' : '';
      throw job.refusal(`is ${encoding.name} data that is cut off or damaged before its first line.${hint}`);
    }
    const inner = await unpack(decoded.file, job, member, depth + 1);
    return { ...inner, isWhole: inner.isWhole && decoded.isWhole };
  } finally {
    file.close();
  }
}
