import { mkdtempSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { InputError } from '#shared/limits';

const NAME = /^faultline-(\d+)-\w{6}$/;

/** A temporary folder that only this user can enter. Its name says which process owns it. */
export const makePrivateFolder = () => explained(() => mkdtempSync(join(tmpdir(), `faultline-${process.pid}-`)));

export const isPrivateFolder = (path: string) => dirname(path) === tmpdir() && NAME.test(basename(path));

/** Removes the folders of processes that crashed. Another user's cannot be removed, and are passed over. */
export async function removeAbandonedFolders() {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const owner = NAME.exec(name)?.[1];
    if (owner && hasEnded(Number(owner))) await rm(join(tmpdir(), name), { recursive: true }).catch(() => {});
  }
}

function hasEnded(pid: number) {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Writes to the temporary folder, and turns a failure into advice for the user. */
export function explained<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause =
      code === 'ENOSPC' || code === 'EDQUOT' || code === 'EFBIG' ? 'is full' : `cannot be written to (${code})`;
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    throw new InputError(
      `Faultline needs a temporary file, but ${tmpdir()} ${cause}. Set ${variable} to a folder with room.`,
    );
  }
}
