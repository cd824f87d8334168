import { fstatSync, type Stats } from 'node:fs';
import type { Input } from '../input/input';
import { readBytes } from '../scan/scan-input';
import { statOf } from '../stat-of';

/** `rewritten` covers every change after which the index's offsets may point at other text. */
export type FileChange = 'none' | 'grown' | 'rewritten' | 'deleted';

/** Logs hold timestamps, so this much of the start and the end tells an append from a rewrite. */
const FINGERPRINT_BYTES = 512;
/** A file smaller than this may not yet have shown what wraps or encodes it, so it is opened afresh as it grows. */
const TELLING_BYTES = 256;

/** Tells what has happened to the user's file. It is asked rather than notified, which works on network drives too. */
export class FileWatch {
  /** How much of the input is to be indexed. */
  size = 0;
  private seen: Stats | undefined;
  private input: Input | null = null;
  private fingerprint: Buffer = Buffer.alloc(0);

  /** Make it before the file is opened, so that no change falls between the two. */
  constructor(private readonly path: string) {
    this.seen = statOf(path);
  }

  /** Null for a pipe. */
  get sizeOnDisk(): number | null {
    return this.seen?.isFile() ? this.seen.size : null;
  }

  /** Takes the input as it stands now for what is indexed. */
  accept(input: Input): void {
    const stats = fstatSync(input.fd);
    this.size = stats.size;
    if (input.isCopy) return;
    this.input = input;
    this.seen = stats;
    this.fingerprint = this.readFingerprint(input);
  }

  check(): FileChange {
    const { seen, input } = this;
    const now = statOf(this.path);
    if (!now) return seen ? 'deleted' : 'none';
    if (!now.isFile()) return 'none';
    if (now.ino !== seen?.ino) return 'rewritten';
    if (now.size === seen.size && now.mtimeMs === seen.mtimeMs) return 'none';
    const isAppend = input && now.size > seen.size && seen.size >= TELLING_BYTES;
    return isAppend && this.readFingerprint(input).equals(this.fingerprint) ? 'grown' : 'rewritten';
  }

  /** Whether a file that has to be read anew, such as one with a normalised copy, has merely been added to. */
  hasGrown(): boolean {
    const now = statOf(this.path);
    const isFollowedInPlace = this.input !== null && this.size >= TELLING_BYTES;
    return !isFollowedInPlace && !!now && now.ino === this.seen?.ino && now.size > this.seen.size;
  }

  private readFingerprint({ fd }: Input): Buffer {
    const reach = Math.min(FINGERPRINT_BYTES, this.size);
    return Buffer.concat([readBytes(fd, 0, reach), readBytes(fd, this.size - reach, this.size)]);
  }
}
