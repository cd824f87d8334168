import { closeSync, createReadStream, fstatSync, openSync, statSync } from 'node:fs';
import { PassThrough, pipeline, type Readable } from 'node:stream';
import type { OpenFile } from './files';
import type { Job } from './job';

export const STANDARD_INPUT = '-';

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist.',
  ENOTDIR: 'does not exist.',
  EACCES: 'cannot be read: permission denied.',
  EPERM: 'cannot be read: permission denied.',
  EBUSY: 'cannot be read: another program has locked it.',
  ELOOP: 'is a link that leads back to itself.',
  ENAMETOOLONG: 'is too long for a file name.',
};

/** Opens the user's file. What comes through a pipe is first saved, since a log is read more than once. */
export async function openSource(path: string, job: Job): Promise<OpenFile> {
  if (path === STANDARD_INPUT) return saveStream(process.stdin, job);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw job.refusal('is a folder. Open a log file inside it.');
    if (path === '/dev/stdin' && !stats.isFile()) return await saveStream(process.stdin, job);
    if (stats.isFIFO()) return await saveStream(createReadStream(path), job);
    if (!stats.isFile()) throw job.refusal('is a device or a socket, not a file.');
    const fd = openSync(path, 'r');
    return { fd, size: fstatSync(fd).size, close: () => closeSync(fd) };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw code && syscall ? job.refusal(CAUSES[code] ?? `cannot be read (${code}).`) : error;
  }
}

async function saveStream(stream: Readable, job: Job): Promise<OpenFile> {
  const { signal } = job.options;
  // A file stream cannot end while it waits for a silent pipe, so it is the stream after it that is cancelled.
  const passed = pipeline(stream, new PassThrough({ signal }), () => {});
  const { file, isWhole } = await job.save(passed);
  if (isWhole) return file;
  file.close();
  throw job.refusal('could not be read to its end.');
}
