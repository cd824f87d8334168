import { execFileSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const PROJECT_ROOT = join(import.meta.dirname, '../../..');
export const fixturePath = (name: string) => join(PROJECT_ROOT, 'test/fixtures', name);

/** The resource whose call panics in the `cloudsearch` logs, and so in the sample. */
export const CLOUDSEARCH = 'module.cloudsearch.aws_cloudsearch_domain.domain';

/** One test's files: its logs, and the app's settings and temporary folders. */
export class TestFiles {
  private readonly root = mkdtempSync(join(tmpdir(), 'faultline-e2e-'));
  private readonly pipes: number[] = [];
  readonly userData = this.folder('config/Faultline');
  readonly temporary = this.folder('tmp');
  /** The environment that keeps a program to these folders. */
  readonly env = { ...process.env, TMPDIR: this.temporary, TEMP: this.temporary, XDG_CONFIG_HOME: this.path('config') };

  path(name: string) {
    return join(this.root, name);
  }

  folder(name: string) {
    mkdirSync(this.path(name), { recursive: true });
    return this.path(name);
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /** Puts a new file in the place of an old one in one step, so that the app never sees it half written. */
  replace(path: string, content: string | Uint8Array) {
    renameSync(this.write('replacement', content), path);
  }

  /** A log that never ends, so that the app is still opening it however long a test takes. Not on Windows. */
  endless(name: string) {
    execFileSync('mkfifo', [this.path(name)]);
    this.pipes.push(openSync(this.path(name), 'r+'));
    return this.path(name);
  }

  /** A plain copy, `NAME.log`, of a recorded or pasted fixture. */
  log(name: string) {
    const pasted = fixturePath(`pasted/${name}.log`);
    if (existsSync(pasted)) return this.write(`${name}.log`, readFileSync(pasted));
    return this.write(`${name}.log`, gunzipSync(readFileSync(fixturePath(`recorded/${name}.log.gz`))));
  }

  /** Faultline's own temporary folders, and all that is in them. */
  temporaryFiles() {
    return readdirSync(this.temporary, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.startsWith('faultline-'))
      .map((name) => join(this.temporary, name));
  }

  remove() {
    for (const pipe of this.pipes) closeSync(pipe);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}
