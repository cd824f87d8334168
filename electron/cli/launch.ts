import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { makePrivateFolder } from '#engine/private-folder';
import { statOf } from '#engine/stat-of';
import { writeWhole } from '#engine/write-file';
import { InputError } from '#shared/limits';
import { nearest } from '#shared/text/nearest';
import { findElectron, sandboxFlags } from '../../scripts/find-electron.js';

/** Opens the app and waits for it. If it is already running, it gets the files and this returns at once. */
export async function run(files: string[], commands: string[]) {
  for (const file of files) refuseIfMissing(file, commands);
  const pipes = files.filter(isPipe);
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new InputError('There is no display to open a window on. "faultline summary FILE" needs none.');
  }
  const paths = files.filter((file) => !pipes.includes(file)).map((file) => resolve(file));
  const program = electronProgram();

  const copies = pipes.map(() => join(makePrivateFolder(), 'piped.log'));
  let hasHandedOver = false;
  try {
    for (const [index, pipe] of pipes.entries()) {
      await writeWhole(copies[index]!, pipe === '-' ? process.stdin : createReadStream(pipe));
    }
    process.exitCode = await runApp(program, [...copies.map((copy) => `--piped=${copy}`), ...paths]);
    hasHandedOver = process.exitCode === 0;
  } finally {
    if (!hasHandedOver) for (const copy of copies) rmSync(dirname(copy), { recursive: true, force: true });
  }
}

/** It may be a mistyped command, which should not open a window. The app explains every other fault. */
function refuseIfMissing(file: string, commands: string[]) {
  try {
    if (file !== '-') statSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return;
    const meant = nearest(file, commands);
    throw new InputError(`There is no file or command "${file}".${meant ? ` Did you mean "${meant}"?` : ''}`);
  }
}

/** Only this process can read its pipes, so the app gets a copy. */
const isPipe = (file: string) => file === '-' || !!statOf(file)?.isFIFO();

function electronProgram() {
  try {
    return findElectron().program;
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

async function runApp(program: string, args: string[]) {
  // Chromium otherwise fills the terminal with remarks about D-Bus and the GPU.
  const flags = [...sandboxFlags(), '--log-level=3'];
  const app = spawn(program, [...flags, dirname(__dirname), ...args], {
    stdio: ['ignore', 'inherit', 'inherit'],
    // Terminals inside editors that are built on Electron set this, and it would give a bare Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => app.kill());
  const [code] = await once(app, 'exit');
  return (code as number | null) ?? 1;
}
