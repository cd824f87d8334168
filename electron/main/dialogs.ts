import { basename, dirname, extname, join } from 'node:path';
import { app, dialog } from 'electron';
import { writeWhole } from '#engine/write-file';
import type { SaveResult } from '#shared/bridge';
import { stored } from './store';
import { openPaths } from './tabs';
import { currentWindow } from './window';

let lastSaveFolder: string | undefined;

export async function chooseLogs() {
  const [latest] = stored().recentFiles;
  const { filePaths } = await dialog.showOpenDialog(currentWindow()!, {
    title: 'Open Log',
    defaultPath: latest && dirname(latest),
    // No filter: TF_LOG_PATH can have any name.
    properties: ['openFile', 'multiSelections'],
  });
  return filePaths;
}

export async function saveAs(suggestedName: string, content: Uint8Array): Promise<SaveResult> {
  const extension = extname(suggestedName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(currentWindow()!, {
    defaultPath: join(lastSaveFolder ?? app.getPath('downloads'), basename(suggestedName)),
    filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return { outcome: 'cancelled' };
  try {
    // The dialog has already asked before replacing a file.
    await writeWhole(filePath, content, { sources: openPaths(), overwrite: true });
  } catch (error) {
    return { outcome: 'failed', message: (error as Error).message };
  }
  lastSaveFolder = dirname(filePath);
  return { outcome: 'saved', name: basename(filePath), folder: lastSaveFolder };
}
