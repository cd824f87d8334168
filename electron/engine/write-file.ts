import { randomUUID } from 'node:crypto';
import { link, lstat, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '#shared/limits';

export interface WriteOptions {
  /** Logs that must not be replaced, under any of their names. */
  sources?: string[];
  overwrite?: boolean;
}

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file would be too large for the disk',
  EACCES: 'you may not write in that folder',
  EPERM: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOENT: 'the folder does not exist',
  ENOTDIR: 'the folder does not exist',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program is using it',
  // The app's dialog asks before it replaces a file, so only the command line is refused.
  EEXIST: 'it already exists, and --force would replace it',
};

const refusal = (path: string, cause: string) => new InputError(`Cannot write ${path}: ${cause}.`);
const identify = (path: string) => stat(path, { bigint: true }).catch(() => null);
const isTaken = async (path: string) => (await lstat(path).catch(() => null)) !== null;

/** Writes a file whole or not at all. `content` may be a stream, whose failure leaves nothing behind either. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  options: WriteOptions = {},
): Promise<void> {
  const existing = await checkTarget(path, options);
  const target = existing ? await realpath(path) : path;
  // Beside the target, because a rename is atomic only within one file system.
  const draft = join(dirname(target), `.faultline-${randomUUID()}.part`);
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true, mode: existing ? Number(existing.mode) : 0o666 });
    await (options.overwrite ? rename(draft, target) : renameIfFree(draft, target));
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? refusal(path, cause) : error;
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

/** Refuses a path that `writeWhole` would refuse, so that a caller can ask before doing slow work. */
export async function checkTarget(path: string, { sources = [], overwrite = false }: WriteOptions) {
  const existing = await identify(path);
  if (!existing) return null;
  for (const source of await Promise.all(sources.map(identify))) {
    if (source?.dev === existing.dev && source.ino === existing.ino) throw refusal(path, 'it is the log being read');
  }
  if (!existing.isFile()) throw refusal(path, existing.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  if (!overwrite) throw refusal(path, CAUSES.EEXIST!);
  return existing;
}

/** Unlike a rename, a hard link fails if the name was taken in the meantime. FAT and some network disks have none. */
async function renameIfFree(draft: string, target: string) {
  try {
    await link(draft, target);
  } catch (error) {
    if (await isTaken(target)) throw error;
    await rename(draft, target);
  }
}
