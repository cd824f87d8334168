import { analyse } from '#shared/diagnosis/analyse';
import type { Failure } from '#shared/diagnosis/failure';
import { newFinding } from '#shared/diagnosis/finding';
import { readStack } from '#shared/go/read-stack';
import type { Input } from '../input/input';
import { emptyIndex, scanInput } from '../scan/scan-input';

/** A crash ends its run, so the trace is nearly always this close to the file's end. */
const TAIL_BYTES = 2 ** 20;

/** The crash at the end of a large file, as far as its trace proves it. All else needs the rest of the log. */
export async function provisionalVerdict(input: Input, size: number): Promise<Failure | null> {
  const tail = emptyIndex(input);
  await scanInput(input, (block) => tail.append(block), { start: size - TAIL_BYTES, end: size, startsAtEntry: false });
  const { failures, traceback } = analyse(tail);
  // With no message the trace began before the tail, and its first goroutine there is a bystander.
  const crash = failures.find((failure) => failure.goroutines > 0 && failure.message !== null);
  if (!crash) return null;
  const { provider, providerVersion, repository, message, explanation, frame, raisedBy, goroutines, signature } = crash;
  const { rpc } = readStack(traceback(crash)!, { provider, version: providerVersion, repository });
  const program = { provider, providerVersion, repository };
  const trace = { message, explanation, rpc, frame, raisedBy, goroutines, signature };
  return newFinding(crash.kind, crash.run, crash.entry, { ...program, ...trace }).failure;
}
