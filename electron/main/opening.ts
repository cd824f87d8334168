import { rename, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { isPrivateFolder } from '#engine/private-folder';
import { writeWhole } from '#engine/write-file';
import { rememberFiles } from './recent-files';
import { openTab } from './tabs';
import { makeTemporaryFolder, removeTemporaryFolder } from './temporary';
import { showWindow } from './window';

/** An engine takes some tens of megabytes before it reads anything, and `faultline *` is easy to type. */
const MAX_FILES_AT_ONCE = 20;
const SAMPLE = 'test/fixtures/recorded/cloudsearch-trace.log.gz';

let pasteCount = 0;

export function openFiles(paths: string[]) {
  const opened = paths.slice(0, MAX_FILES_AT_ONCE);
  for (const path of opened) openTab({ name: basename(path) || path, path });
  rememberFiles(opened);
  if (opened.length === paths.length) return;
  dialog.showMessageBox(showWindow(), {
    message: `Only the first ${opened.length} of ${paths.length} files were opened.`,
    detail: 'Each log is read by a process of its own, and so many at once could use up the memory.',
  });
}

export function openSample() {
  // The packaged app keeps it outside its archive, because the engine needs a real file to read.
  openTab({ name: 'Sample log', path: join(app.isPackaged ? process.resourcesPath : join(__dirname, '..'), SAMPLE) });
}

export function openText(text: string) {
  const name = ++pasteCount === 1 ? 'Pasted text' : `Pasted text ${pasteCount}`;
  return openTemporary(name, (path) => writeWhole(path, text));
}

/** Takes over a copy of piped input that the command line made, and never any other file. */
export async function openPiped(copy: string) {
  if (!isPrivateFolder(dirname(copy))) return;
  await openTemporary('Piped input', async (path) => {
    await rename(copy, path);
    await rmdir(dirname(copy));
  });
}

async function openTemporary(name: string, fill: (path: string) => Promise<void>) {
  let folder: string | undefined;
  try {
    folder = makeTemporaryFolder();
    const path = join(folder, 'text.log');
    await fill(path);
    openTab({ name, path, folder });
  } catch (error) {
    if (folder) removeTemporaryFolder(folder);
    const message = `${name} could not be kept in a temporary file.`;
    dialog.showMessageBox(showWindow(), { type: 'error', message, detail: (error as Error).message });
  }
}
