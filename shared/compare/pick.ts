import { APPLY } from '../calls/attempt';
import type { Run } from '../calls/run';

export interface Candidate {
  /** Tells logs apart. */
  log: string;
  run: number;
  command: string | null;
  providers: string[];
  hasFailed: boolean;
  isTrimmed: boolean;
}

/** Console output does not name its command, but its calls show what work it did. */
export function commandOf({ command, callCounts }: Pick<Run, 'command' | 'callCounts'>): string | null {
  return command ?? (callCounts[APPLY] ? 'apply' : callCounts.ReadResource ? 'plan' : null);
}

/** From 0, for no provider in common, to 1, for the same ones. */
function providerLikeness(one: Candidate, other: Candidate): number {
  const shared = one.providers.filter((name) => other.providers.includes(name)).length;
  return shared / (new Set([...one.providers, ...other.providers]).size || 1);
}

/** An apply plans and reads as well, so a good one shows what a failed plan should have heard. */
const covers = (good: Candidate, bad: Candidate) =>
  !good.hasFailed && good.command === 'apply' && bad.hasFailed && bad.command === 'plan';

function isRelated(candidate: Candidate, current: Candidate): boolean {
  const isSameCommand = candidate.command === current.command || !candidate.command || !current.command;
  const isSameWork = isSameCommand || covers(candidate, current) || covers(current, candidate);
  // Another file's failure may be about anything, and explains nothing.
  const isOfUse = providerLikeness(candidate, current) > 0 && !(candidate.hasFailed && current.hasFailed);
  return isSameWork && !candidate.isTrimmed && (candidate.log === current.log || isOfUse);
}

/**
 * The run most worth comparing with the current one, or null where the user has to say. The healthy run, or else
 * the earlier, comes first.
 */
export function obviousPair<T extends Candidate>(candidates: readonly T[], current: T): [before: T, after: T] | null {
  const others = candidates.filter((candidate) => candidate !== current);
  // A different outcome counts most, then the same command and providers, then nearness in the same file.
  const merit = (candidate: T) => {
    const { log, run, command, hasFailed } = candidate;
    // The quarter makes an earlier run nearer than a later one.
    const nearness = log === current.log ? 1 / (1 + Math.abs(run - current.run + 0.25)) : 0;
    const likeness = 2 * Number(command === current.command) + 2 * providerLikeness(candidate, current);
    return 5 * Number(hasFailed !== current.hasFailed) + likeness + nearness;
  };
  let best: T | undefined;
  for (const other of others) {
    if ((others.length === 1 || isRelated(other, current)) && (!best || merit(other) >= merit(best))) best = other;
  }
  if (!best) return null;
  const isCurrentFirst =
    best.hasFailed === current.hasFailed ? best.log === current.log && current.run < best.run : best.hasFailed;
  return isCurrentFirst ? [current, best] : [best, current];
}
