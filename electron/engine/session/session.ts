import type { LogStatus } from '#shared/api/session';
import { withoutCalls } from '#shared/diagnosis/failure';
import { InputError } from '#shared/limits';
import type { EngineStart } from '#shared/protocol';
import type { OpenLog } from '../open-log';
import { Reading } from './reading';

const POLL_MS = 250;
/** Following may take this share of the engine's time, so a costly log is simply refreshed less often. */
const FOLLOW_DUTY = 0.25;
/** Terraform reports on a slow resource every ten seconds, so a longer silence means that it has stopped. */
const LIVE_FOR_MS = 15_000;
/** The window opens on the foremost failure. In a run this small, finding its call first delays the verdict unnoticeably. */
const SMALL_RUN_ENTRIES = 100_000;
const DELETED = 'The file has been deleted or moved. This is what it held.';
const REWRITTEN = 'The file was truncated or replaced, so it has been read again.';

/** A log open in the app: it reads the file, follows it, and reads it anew when it is rewritten. */
export class Session implements OpenLog {
  private reading!: Reading;
  private revision = 0;
  private generation = 0;
  private isBusy = false;
  private isLive = false;
  private grewAt = Number.NEGATIVE_INFINITY;
  private restUntil = 0;
  private readonly located = new Set<number>();
  private notice: string | null = null;
  private readonly timer = setInterval(() => this.follow(), POLL_MS);

  constructor(
    private readonly source: EngineStart,
    private readonly onStatus: (status: LogStatus) => void,
  ) {
    this.read();
  }

  get input() {
    if (!this.reading.input) throw new InputError('The log is not open.');
    return this.reading.input;
  }

  get log() {
    return this.reading.log;
  }

  get analysis() {
    return this.reading.analysis;
  }

  status(): LogStatus {
    const { phase, progress, error, provisional, input, log, analysis, watch } = this.reading;
    const failures = phase === 'reading' ? [] : analysis.failures;
    const foremost = analysis.runs[failures[0]?.run ?? -1];
    if (foremost && foremost.to - foremost.from < SMALL_RUN_ENTRIES) this.located.add(foremost.index);
    const textBytes = input?.wrapped?.bytes ?? watch.size;
    return {
      phase,
      revision: this.revision,
      generation: this.generation,
      progress,
      bytes: input?.member ? textBytes : (watch.sizeOnDisk ?? textBytes),
      entryCount: log.entryCount,
      lineCount: phase === 'ready' && input?.wrapped ? input.wrapped.lineCount : log.lineCount,
      zoneMinutes: log.zoneMinutes,
      finestLevel: log.finestLevel,
      isLive: this.isLive,
      error,
      notices: [...(input?.notices ?? []), ...(this.notice ? [this.notice] : [])],
      members: input?.members ?? [],
      member: input?.member ?? null,
      runs: analysis.runs,
      failures: failures.map((failure) =>
        this.located.has(failure.run) ? failure : { ...withoutCalls(failure), call: null, suspectCalls: [] },
      ),
      locatedRuns: [...this.located],
      provisional,
    };
  }

  cancel(): void {
    if (this.reading.phase === 'opening' || this.reading.phase === 'reading') this.reading.cancel();
  }

  locateFailures(run: number): void {
    if (this.located.has(run)) return;
    this.located.add(run);
    this.publish(false);
  }

  /** Call it before reading entries: the file may have been rewritten since the last poll. */
  dropIfStale(): void {
    const { input, watch } = this.reading;
    if (input && !input.isCopy && watch.check() === 'rewritten') this.read();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.reading.close();
  }

  private read(): void {
    const previous: Reading | undefined = this.reading;
    const reading = new Reading(this.source, (isNewContent) => {
      if (reading === this.reading) this.publish(isNewContent);
    });
    this.reading = reading;
    if (previous) {
      const hasOnlyGrown = previous.watch.hasGrown();
      if (hasOnlyGrown) this.grewAt = performance.now();
      this.notice = hasOnlyGrown || previous.log.entryCount === 0 ? null : REWRITTEN;
      this.generation++;
      this.located.clear();
      this.publish(true);
      void previous.close();
    }
    void this.whileBusy(reading, reading.open()).then(() => {
      // What is appended to a file read in place costs far less than the first reading did.
      if (reading.input?.isCopy === false) this.restUntil = 0;
    });
  }

  private follow(): void {
    const now = performance.now();
    const { reading } = this;
    if (this.isBusy || now < this.restUntil || reading.phase === 'cancelled') return;
    const change = reading.watch.check();
    if (change === 'rewritten') {
      this.read();
    } else if (change === 'grown' && reading.phase === 'ready') {
      this.grewAt = now;
      void this.whileBusy(reading, reading.extend());
    } else if (change === 'deleted' && this.notice !== DELETED) {
      this.notice = DELETED;
      this.publish(false);
    } else if (this.isLive && now - this.grewAt > LIVE_FOR_MS) {
      this.publish(false);
    }
  }

  private async whileBusy(reading: Reading, work: Promise<void>): Promise<void> {
    const began = performance.now();
    this.isBusy = true;
    await work;
    if (reading !== this.reading) return;
    this.isBusy = false;
    this.restUntil = began + (performance.now() - began) / FOLLOW_DUTY;
  }

  private publish(isNewContent: boolean): void {
    if (isNewContent) this.revision++;
    this.isLive = performance.now() - this.grewAt <= LIVE_FOR_MS;
    this.onStatus(this.status());
  }
}
