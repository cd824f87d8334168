import type { Failure } from '../diagnosis/failure';
import { explainPanic } from './common-panics';
import { isOwn, type Ownership, readOwnership } from './ownership';
import { locate } from './repositories';
import { stackSignature } from './signature';
import { sourceUrl } from './source-url';
import { type Operation, type OwnedSite, stackOperation, stackRpc } from './stack-rpc';
import { codeSite } from './symbol';
import type { Frame, Goroutine, Program, Traceback } from './traceback';
import { type TypeHints, typeHints } from './type-hints';

/** What one goroutine was doing. */
export interface GoroutineReading {
  /** Core's current name. */
  rpc: string | null;
  operation: Operation | null;
  types: TypeHints;
  /** The top frame of the program's own code. */
  ownFrame: Frame | null;
  /** The top frame outside the standard library. */
  raisingFrame: Frame | null;
}

export interface StackReading extends Ownership, GoroutineReading {
  /** No goroutine failed: a signal from outside made the program list them all. */
  isDump: boolean;
  /** The goroutine that failed. In a dump, the stuck one, if there is only one. */
  failing: Goroutine | null;
  /** In a dump, the goroutines that were serving a call. */
  stuck: (GoroutineReading & { goroutine: Goroutine })[];
  frame: Failure['frame'];
  raisedBy: Failure['raisedBy'];
  signature: string | null;
  explanation: string | null;
}

/** All that a trace says by itself. `hint` is what the rest of the log says of the program. */
export function readStack(traceback: Traceback, hint: Partial<Program> = {}): StackReading {
  const ownership = readOwnership(traceback, hint);
  const isDump = wasSignalledFromOutside(traceback);
  const stuck = isDump ? stuckCalls(traceback, ownership) : [];
  const onlyStuck = stuck.length === 1 ? stuck[0]!.goroutine : null;
  const failing = isDump ? onlyStuck : failingGoroutine(traceback);
  const reading = readGoroutine(failing, ownership);
  const { ownFrame, raisingFrame } = reading;
  return {
    ...ownership,
    ...reading,
    isDump,
    failing,
    stuck,
    frame: ownFrame && {
      function: ownFrame.function,
      file: ownFrame.file,
      line: ownFrame.line,
      url: sourceUrl(ownFrame, ownership.ownerOf(ownFrame), ownership.program),
    },
    raisedBy: raisingFrame && !isDump && hasTop(traceback, failing) ? raisedBy(raisingFrame, ownership) : null,
    signature: stackSignature(traceback, ownedSites(framesFromPanic(failing), ownership)),
    explanation: explainPanic(traceback.message),
  };
}

/** A signal that the program raised itself lists the goroutine that raised it first, and that one is not waiting. */
function wasSignalledFromOutside({ kind, message, goroutines }: Traceback): boolean {
  if (kind !== 'signal') return false;
  const first = goroutines.find((goroutine) => goroutine.id !== 0);
  return /^SIGQUIT/.test(message ?? '') || !/^(?:running|syscall|$)/.test(first?.state ?? '');
}

function failingGoroutine({ message, goroutines }: Traceback): Goroutine | null {
  // Goroutine 0 is the scheduler's stack, on which a fault in C code arrives.
  const [first, second] = goroutines.filter((goroutine) => goroutine.id !== 0);
  if (!first || message !== null) return first ?? null;
  // The end of a long dump begins with a bystander, which was waiting or, with its header cut off, is one of many.
  const isBystander = first.id === null ? second !== undefined : !/^(?:running|$)/.test(first.state);
  return isBystander ? null : first;
}

export function readGoroutine(goroutine: Goroutine | null, ownership: Ownership): GoroutineReading {
  const frames = framesFromPanic(goroutine);
  const sites = ownedSites(frames, ownership);
  const served = ownership.crashed === 'core' ? [] : sites;
  const rpc = stackRpc(served);
  const aboutResource = !/Provider|Function|^Get/.test(rpc ?? '');
  return {
    rpc,
    operation: stackOperation(served, rpc),
    types: typeHints(aboutResource ? served : [], ownership.program.provider),
    ownFrame: frames.find((frame, at) => frame.file && isOwn(sites[at]!.owner)) ?? null,
    raisingFrame: frames.find((_, at) => sites[at]!.owner !== 'runtime') ?? null,
  };
}

function stuckCalls({ goroutines }: Traceback, ownership: Ownership): StackReading['stuck'] {
  return goroutines
    .filter(({ frames }) => frames.some((frame) => /_Provider_|[sS]erver\)\.[A-Z]/.test(frame.function)))
    .map((goroutine) => ({ ...readGoroutine(goroutine, ownership), goroutine }))
    .filter(({ rpc }) => rpc !== null);
}

/** Frames above `panic` belong to whatever recovered and reported it. */
function framesFromPanic(goroutine: Goroutine | null): Frame[] {
  const frames = goroutine?.frames ?? [];
  const handler = /^(?:panic|runtime\.gopanic)$|\/logging\.[pP]anicHandler/;
  return frames.slice(frames.findLastIndex((frame) => handler.test(frame.function)) + 1);
}

function ownedSites(frames: Frame[], { ownerOf }: Ownership): OwnedSite[] {
  return frames.map((frame) => ({ ...codeSite(frame), owner: ownerOf(frame), file: frame.file }));
}

/** A paste that starts mid-stack has lost the frame that raised the panic. */
function hasTop({ message }: Traceback, failing: Goroutine | null): boolean {
  return message !== null || failing?.id !== null;
}

function raisedBy(frame: Frame, { ownerOf, program }: Ownership): Failure['raisedBy'] {
  const owner = ownerOf(frame);
  if (isOwn(owner)) return { owner, module: null, repository: program.repository };
  const { module, packagePath, name } = codeSite(frame);
  // gRPC's dispatch is on top only where the frames above it were deleted.
  if (/^\(\*Server\)\.(?:process|handleStream|serveStreams)|^_Provider_/.test(name)) return null;
  const path = module?.path ?? packagePath.split('/').slice(0, 3).join('/');
  return { owner, module: path, repository: locate(path)?.repository ?? null };
}
