import { createInflateRaw } from 'node:zlib';
import { configure, Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { InputError, MAX_ARCHIVE_MEMBERS } from '#shared/limits';
import { inflate, ZLIB_OPTIONS } from './decoders';
import { bytesAt, type OpenFile } from './files';
import type { Job } from './job';

export interface Member {
  name: string;
  content(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** The list of members is read in one piece. This is ample for as many as are allowed. */
const MAX_DIRECTORY_BYTES = 64 * 2 ** 20;
const LOCAL_HEADER = Buffer.from('PK\x03\x04', 'latin1');
const LOCAL_HEADER_BYTES = 30;
/** A member's sizes may follow its data, before the next header. */
const MAX_DESCRIPTOR_BYTES = 24;

configure({ useWebWorkers: false });

const tooManyMembers = (job: Job) =>
  job.refusal(`has more than ${MAX_ARCHIVE_MEMBERS.toLocaleString('en')} members, which is the limit.`);

class FileReader extends Reader<null> {
  constructor(
    private readonly file: OpenFile,
    private readonly job: Job,
  ) {
    super(null);
    this.size = file.size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    if (length > MAX_DIRECTORY_BYTES) throw tooManyMembers(this.job);
    this.job.noteRead(this.file, position, length);
    return new Uint8Array(bytesAt(this.file, position, length));
  }
}

/** The files in a zip, or null where its directory, which stands at the end, is lost. */
export async function listMembers(file: OpenFile, job: Job): Promise<Member[] | null> {
  const members: Member[] = [];
  let count = 0;
  try {
    for await (const entry of new ZipReader(new FileReader(file, job)).getEntriesGenerator()) {
      if (++count > MAX_ARCHIVE_MEMBERS) throw tooManyMembers(job);
      if (entry.directory || entry.filename.startsWith('__MACOSX/')) continue;
      if (entry.encrypted) throw job.refusal('is a zip with a password. Unpack it yourself.');
      members.push({
        name: entry.filename,
        async *content() {
          let fail = (_error: unknown) => {};
          const pipe = new TransformStream<Uint8Array, Uint8Array>({
            start(controller) {
              fail = (error) => controller.error(error);
            },
          });
          const written = entry.getData(pipe.writable, { checkSignature: true });
          written.catch(fail);
          yield* pipe.readable;
          await written;
        },
      });
    }
    return members;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return null;
  }
}

const readLocalHeader = (header: Buffer) => ({
  isStored: header.readUInt16LE(8) === 0,
  packedSize: header.readUInt32LE(18),
  nameLength: header.readUInt16LE(26),
  extraLength: header.readUInt16LE(28),
});

/** Finds the files of a cut-off zip by their own headers. Each has to be read before the next can be found. */
export function* salvageMembers(file: OpenFile, job: Job): Generator<Member> {
  for (let position = 0, count = 1; ; count++) {
    const gap = bytesAt(file, position, MAX_DESCRIPTOR_BYTES + LOCAL_HEADER.length).indexOf(LOCAL_HEADER);
    const header = bytesAt(file, position + Math.max(0, gap), LOCAL_HEADER_BYTES);
    if (gap < 0 || header.length < LOCAL_HEADER_BYTES) return;
    if (count > MAX_ARCHIVE_MEMBERS) throw tooManyMembers(job);
    const { isStored, packedSize, nameLength, extraLength } = readLocalHeader(header);
    const nameAt = position + gap + LOCAL_HEADER_BYTES;
    const name = bytesAt(file, nameAt, nameLength).toString();
    const start = nameAt + nameLength + extraLength;
    position = start + packedSize;
    if (name.endsWith('/')) continue;
    yield {
      name,
      async *content() {
        if (isStored) return yield* job.read(file, start, Math.min(position, file.size));
        const stream = createInflateRaw(ZLIB_OPTIONS);
        yield* inflate(job.read(file, start), stream);
        position = start + stream.bytesWritten;
      },
    };
  }
}
