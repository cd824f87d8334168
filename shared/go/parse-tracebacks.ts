import { cleanLines } from './clean-lines';
import { joinMessage, wrapWidths } from './panic-message';
import type { Token } from './trace-syntax';
import { CUT_MARK, type Frame, type Goroutine, type Traceback, type TraceLine } from './traceback';
import { unwrapLines, type WholeLine } from './unwrap-lines';

/** Other programs print `fatal error:` too, so with no stack below it only the runtime's own words count. */
const RUNTIME_FATAL =
  /^(?:concurrent map|stack overflow|(?:runtime: )?out of memory|all goroutines|sync: |runtime: |unexpected signal|fault$)/;
const SURE_PANIC = /^(?:Output: )?panic: |Observed a panic|failed: recovered from panic: /;
/** After this many lines of other text, frames with no header are a trace of their own. */
const MAX_GAP = 8;

/** Every trace in one stream of lines, such as a logger's messages or console text. */
export function parseTracebacks(lines: readonly TraceLine[]): Traceback[] {
  const whole = unwrapLines(cleanLines(lines));
  const reader = new TraceReader(wrapWidths(whole));
  for (const line of whole) reader.read(line);
  return reader.finish();
}

interface Draft extends Omit<Traceback, 'message'> {
  messageLines: WholeLine[];
  /** The text right above a first header that has no message. */
  lineAbove?: WholeLine;
  ids: Set<number>;
  /** It holds a line that only the Go runtime prints. */
  certain: boolean;
}

class TraceReader {
  private readonly traces: Traceback[] = [];
  private draft: Draft | null = null;
  private goroutine: Goroutine | null = null;
  /** A frame that waits for its file line. */
  private frame: Frame | null = null;
  /** The latest frame, if its line stops with its name. */
  private bareFrame: Frame | null = null;
  /** Other text since the last line of a trace or banner. */
  private gap: WholeLine[] = [];
  private messageEnd = Number.POSITIVE_INFINITY;
  private banner: { binary: string | null } | null = null;
  private inRaceReport = false;

  constructor(private readonly widths: ReadonlySet<number>) {}

  read(line: WholeLine): void {
    const { token } = line;
    if (token.type === 'opening' || token.type === 'goroutine' || /^={18}$/.test(line.text)) this.inRaceReport = false;
    if (this.inRaceReport) return;
    switch (token.type) {
      case 'blank':
        if (this.draft) this.messageEnd = Math.min(this.messageEnd, this.gap.length);
        return;
      case 'text':
        this.gap.push(line);
        return;
      case 'race':
        this.inRaceReport = true;
        return;
      case 'plugin-footer':
        if (this.draft) this.draft.binary ??= token.binary;
        this.startBanner(null);
        return;
      case 'plugin-banner':
        this.startBanner({ binary: token.binary });
        return;
      case 'core-banner':
        this.startBanner({ binary: null });
        return;
      case 'opening':
        this.readOpening(line, token.kind);
        break;
      case 'goroutine':
        this.readHeader(line, token);
        break;
      case 'function':
      case 'creator':
      case 'file':
        this.readFrameLine(line, token);
        break;
      default:
        if (!this.draft || this.gap.length > MAX_GAP) return;
        this.readDetail(line);
    }
    this.take(line);
  }

  finish(): Traceback[] {
    this.close();
    return this.traces;
  }

  private startBanner(banner: typeof this.banner): void {
    this.close();
    this.banner = banner;
    this.gap = [];
  }

  private readOpening(line: WholeLine, kind: Traceback['kind']): void {
    const { draft } = this;
    const nested = draft && !draft.goroutines.length && draft.kind === kind && this.gap.length <= this.messageEnd;
    if (nested && this.gap.length <= MAX_GAP) {
      this.takeMessage();
      draft.messageLines.push(line);
    } else if (!draft || !this.banner || this.gap.length > 0) {
      this.open(kind).messageLines.push(line);
    }
    this.goroutine = null;
  }

  private readHeader(line: WholeLine, { id, state, waitMinutes }: Token & { type: 'goroutine' }): void {
    const started = this.draft?.goroutines.length;
    const another = started && (this.draft!.ids.has(id) || (state === 'running' && this.gap.length > MAX_GAP));
    if (!this.draft || another) {
      // Core's crash handler prints the panic's value bare, between its banner and the stack.
      const bare = !this.draft && this.banner?.binary === null ? this.gap : [];
      const lineAbove = this.gap.at(-1);
      Object.assign(this.open('panic'), { messageLines: bare, lineAbove });
    } else this.takeMessage();
    this.draft!.ids.add(id);
    this.draft!.certain = true;
    this.goroutine = { ...emptyGoroutine(line), id, state, waitMinutes };
    this.draft!.goroutines.push(this.goroutine);
    this.frame = null;
  }

  private readFrameLine(line: WholeLine, token: Token & { type: 'function' | 'creator' | 'file' }): void {
    const waiting = this.gap.length <= MAX_GAP ? this.frame : null;
    if (token.type === 'file') {
      const frame = waiting ?? this.addFrame(line, '');
      frame.file = token.file;
      frame.line = token.line;
      this.draft!.certain ||= token.hasOffset;
      this.frame = null;
    } else if (token.type === 'function') {
      this.frame = this.addFrame(line, token.name);
      this.bareFrame = line.text === token.name ? this.frame : null;
    } else {
      this.frame = this.addFrame(line, token.name);
      this.goroutine!.createdBy = this.goroutine!.frames.pop()!;
      this.goroutine!.parentId = token.parentId;
    }
  }

  private addFrame(line: WholeLine, name: string): Frame {
    const ended = this.goroutine?.createdBy;
    const adrift = this.gap.length > (ended ? 0 : MAX_GAP) && !!this.draft?.goroutines.length;
    if (!this.draft || (adrift && this.draft.goroutines.length === 1)) this.open('panic');
    if (!this.goroutine || ended) {
      this.goroutine = emptyGoroutine(line);
      this.draft!.goroutines.push(this.goroutine);
    }
    const frame = { function: name, file: '', line: 0, entry: line.entry };
    this.goroutine.frames.push(frame);
    return frame;
  }

  private readDetail(line: WholeLine): void {
    this.takeMessage();
    this.messageEnd = 0;
    this.draft!.certain ||= /^(?:PC=|\[signal |runtime stack)/.test(line.text);
    // The system stack is no goroutine, so its frames are read into one that is not kept.
    if (line.token.type === 'system-stack') this.goroutine = emptyGoroutine(line);
    if (line.token.type === 'elided' && this.goroutine) {
      this.goroutine.elided = { at: this.goroutine.frames.length, count: line.token.count };
    }
  }

  /** Text right below an opening line is part of the message, once more of the trace shows that it ended. */
  private takeMessage(): void {
    const draft = this.draft!;
    if (draft.goroutines.length || !draft.messageLines.length) return;
    for (const line of this.gap.slice(0, this.messageEnd)) {
      draft.messageLines.push(line);
      this.note(line);
    }
  }

  private take(line: WholeLine): void {
    this.note(line);
    this.gap = [];
  }

  private note({ parts }: WholeLine): void {
    const draft = this.draft!;
    for (const { entry, binary } of parts) {
      if (draft.entries.at(-1) !== entry) draft.entries.push(entry);
      draft.binary ??= binary;
    }
  }

  private open(kind: Traceback['kind']): Draft {
    if (this.draft) this.startBanner(null);
    const binary = this.banner?.binary ?? null;
    this.draft = { kind, binary, goroutines: [], entries: [], messageLines: [], ids: new Set(), certain: false };
    this.messageEnd = Number.POSITIVE_INFINITY;
    return this.draft;
  }

  private close(): void {
    if (!this.draft) return;
    // Under a banner nothing else is printed, so what follows a message with no stack is more of it.
    if (this.banner) this.takeMessage();
    const { kind, binary, goroutines, messageLines, lineAbove } = this.draft;
    if (this.frame && this.frame === this.bareFrame) this.frame.function += CUT_MARK;
    // Where the banner was cut away, the handler's frame still shows that the line above is the panic's value.
    const isHandled = goroutines[0]?.frames.some((frame) => /\/logging\.[pP]anicHandler/.test(frame.function));
    if (isHandled && lineAbove && messageLines.length === 0) messageLines.push(lineAbove);
    const entries = [...new Set([...messageLines.map((line) => line.entry), ...this.draft.entries])];
    const trace = { kind, binary, goroutines, entries, message: joinMessage(messageLines, this.widths) };
    if (isCrash(this.draft, trace, this.banner !== null)) this.traces.push(trace);
    this.draft = this.goroutine = this.frame = null;
  }
}

function emptyGoroutine({ entry }: WholeLine): Goroutine {
  return { id: null, state: '', waitMinutes: null, frames: [], elided: null, createdBy: null, parentId: null, entry };
}

function isCrash(draft: Draft, { kind, message, goroutines }: Traceback, underBanner: boolean): boolean {
  if (underBanner) return draft.certain || message !== null;
  if (message === null) {
    // A healthy program may print its own stack.
    const names = goroutines[0]?.frames.map((frame) => frame.function) ?? [];
    return draft.certain && (names[0] !== 'runtime/debug.Stack' || names.some((name) => /panic/i.test(name)));
  }
  if (draft.certain || goroutines[0]?.frames.some((frame) => frame.function && frame.file)) return true;
  return kind === 'fatal' ? RUNTIME_FATAL.test(message) : SURE_PANIC.test(draft.messageLines[0]!.text);
}
