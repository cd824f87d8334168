export interface Candidate {
  /** Tells logs apart. */
  log: string;
  run: number;
  command: string | null;
  hasFailed: boolean;
}

/** The run most worth comparing with the current one. The healthy run, or else the earlier, comes first. */
export function obviousPair<T extends Candidate>(candidates: readonly T[], current: T): [before: T, after: T] | null {
  // A different outcome counts most, then the same command, then nearness in the same file.
  const merit = ({ log, run, command, hasFailed }: T) => {
    // The quarter makes an earlier run nearer than a later one.
    const nearness = log === current.log ? 1 / (1 + Math.abs(run - current.run + 0.25)) : 0;
    return 4 * Number(hasFailed !== current.hasFailed) + 2 * Number(command === current.command) + nearness;
  };
  let best: T | undefined;
  for (const candidate of candidates) {
    if (candidate !== current && (!best || merit(candidate) >= merit(best))) best = candidate;
  }
  if (!best) return null;
  const isCurrentFirst =
    best.hasFailed === current.hasFailed ? best.log === current.log && current.run < best.run : best.hasFailed;
  return isCurrentFirst ? [current, best] : [best, current];
}
