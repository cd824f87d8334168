import { readHttpHead } from '../http/read-head';
import type { Request } from '../log/request';
import { formatDuration } from '../text/format';
import type { Crash } from './crash';
import type { Scene } from './scene';

/** Another program's line may hold a whole error, heading and all. */
const FLATTENED = /Plugin did not respond|Request cancelled/;

export function explainDeath({ exit, isCore }: Crash): string | null {
  if (isCore) return null;
  if (exit?.error === 'signal: killed') {
    return 'The plugin was killed from outside, most often for using too much memory. A killed process leaves no trace.';
  }
  if (exit?.error === 'exit status 2') {
    return 'Exit status 2 is how a Go program ends after a panic. The trace was not captured in this file.';
  }
  return 'The plugin went away in the middle of its work, and this file holds no trace that says why.';
}

/** For a resource that is not known: the top of an error names it. */
export function explainCut({ losses: [first], facts }: Scene): string | null {
  const beginsInError =
    first?.entry === facts.range.from &&
    first.summary === '' &&
    first.address === null &&
    !FLATTENED.test(first.detail);
  return beginsInError
    ? 'This text begins inside an error: get the lines above it, which may name the resource.'
    : null;
}

export function explainCutTrace({ stack }: Crash): string | null {
  const { frames, createdBy } = stack?.failing ?? {};
  const isCut = !stack?.frame && !stack?.rpc && !createdBy && frames?.at(-1)?.file === '';
  return isCut ? 'The trace is cut off before it shows where: get the rest of it before you report this.' : null;
}

/** Why a stuck call was stuck, where the last thing that it did was to ask its API. */
export function explainWait({ facts: { log }, crash }: Scene, request: Request | null): string | null {
  const asked = request && readHttpHead(log, request.lastEntry);
  if (asked?.head.direction !== 'request') return null;
  const waited = log.time(crash.entry) - asked.time;
  const wait = `${waited > 0 ? `for ${formatDuration(waited)} ` : ''}for the API to answer ${asked.head.operation ?? 'a request'}`;
  return `It had waited ${wait} when a signal told it to quit. Check the network, any proxy and the API's endpoint.`;
}
