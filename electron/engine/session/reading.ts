import type { LogStatus } from '#shared/api/session';
import { analyse } from '#shared/diagnosis/analyse';
import type { Failure } from '#shared/diagnosis/failure';
import type { EngineStart } from '#shared/protocol';
import type { Block } from '#shared/scan/block';
import { IndexedLog } from '#shared/scan/indexed-log';
import type { Input } from '../input/input';
import { openInput } from '../input/open-input';
import { emptyIndex, scanInput } from '../scan/scan-input';
import { workersFor } from '../threads/pool';
import { FileWatch } from './file-watch';
import { provisionalVerdict } from './provisional';

/** A smaller log is read before anyone could take in a provisional verdict or a partial view. */
const SLOW_BYTES = 16 * 2 ** 20;
/** Each report makes the window draw, on a core that the scan could use. */
const PROGRESS_EVERY_MS = 250;
/** While reading, the first blocks are analysed at once. Then the pauses grow, so that the repeats stay linear. */
const FIRST_PAUSE_MS = 2000;
const PAUSE_GROWTH = 4;

/** One reading of a file, from opening it to its present end. A file that is rewritten gets a new one. */
export class Reading {
  readonly watch: FileWatch;
  input: Input | null = null;
  log = new IndexedLog({ readText: () => '', isCopy: false, linePrefix: null, sourceLine: (line) => line });
  analysis = analyse(this.log);
  phase: LogStatus['phase'] = 'opening';
  progress = 0;
  error: string | null = null;
  provisional: Failure | null = null;

  private readonly aborter = new AbortController();
  private work: Promise<void> = Promise.resolve();
  private reportedAt = Number.NEGATIVE_INFINITY;
  private analysisDueAt = 0;
  private pause = FIRST_PAUSE_MS;

  /** @param onChange Told whether the log or its analysis changed, or only the progress. */
  constructor(
    private readonly source: EngineStart,
    private readonly onChange: (isNewContent: boolean) => void,
  ) {
    this.watch = new FileWatch(source.path);
  }

  open(): Promise<void> {
    return this.perform(async () => {
      const { signal } = this.aborter;
      const onProgress = (fraction: number) => this.report(fraction);
      const input = await openInput(this.source.path, { member: this.source.member, signal, onProgress });
      this.input = input;
      this.watch.accept(input);
      const { size } = this.watch;
      this.log = emptyIndex(input);
      this.phase = 'reading';
      this.reportedAt = Number.NEGATIVE_INFINITY;
      // The threads start while this one looks at the file's end.
      workersFor(size);
      if (size >= SLOW_BYTES) this.provisional = await provisionalVerdict(input, size);
      const onBlock = (block: Block) => {
        this.log.append(block);
        if (size >= SLOW_BYTES) this.report(block.end / size);
      };
      await scanInput(input, onBlock, { end: size, signal });
    });
  }

  /** Indexes what was appended. The log changes in one step, so that no request sees it without its last entry. */
  extend(): Promise<void> {
    return this.perform(async () => {
      const input = this.input!;
      const blocks: Block[] = [];
      this.watch.accept(input);
      const options = {
        start: this.log.settledBytes ?? input.start,
        end: this.watch.size,
        signal: this.aborter.signal,
      };
      await scanInput(input, (block) => blocks.push(block), options);
      this.log.dropTail();
      for (const block of blocks) this.log.append(block);
    });
  }

  cancel(): void {
    this.aborter.abort();
  }

  async close(): Promise<void> {
    this.cancel();
    await this.work;
    this.input?.close();
  }

  private perform(read: () => Promise<void>): Promise<void> {
    this.work = read().then(
      () => this.finish('ready'),
      (error: Error) => (this.aborter.signal.aborted ? this.finish('cancelled') : this.finish('failed', error.message)),
    );
    return this.work;
  }

  private finish(phase: LogStatus['phase'], error: string | null = null): void {
    this.reanalyse();
    this.phase = phase;
    this.error = error;
    if (phase === 'ready') {
      this.progress = 1;
      this.provisional = null;
    }
    this.onChange(true);
  }

  private report(progress: number): void {
    if (performance.now() - this.reportedAt < PROGRESS_EVERY_MS) return;
    if (this.log.entryCount > 0 && performance.now() >= this.analysisDueAt) {
      this.reanalyse();
      this.analysisDueAt = performance.now() + this.pause;
      this.pause *= PAUSE_GROWTH;
    }
    this.reportedAt = performance.now();
    this.progress = progress;
    this.onChange(this.log.entryCount > 0);
  }

  private reanalyse(): void {
    this.analysis = analyse(this.log, this.analysis);
  }
}
