import { bisect } from '../bisect';
import { parseAddress } from '../calls/address';
import type { Run } from '../calls/run';
import { readConsole } from '../console/read-console';
import type { Analysis } from '../diagnosis/analysis';
import type { Failure } from '../diagnosis/failure';
import { LEVELS } from '../log/entry';
import { levelOf } from '../scan/block';
import type { IndexedLog } from '../scan/indexed-log';
import type { PlacedBlock } from '../scan/placed-block';
import { headline, openingLine } from '../text/headline';
import { isNoise, type Problem, problemOfDiagnostic, problemOfEntry, shorten } from './problem';

export interface FoundProblems {
  /** The failures in their own order, then the rest in file order. */
  problems: Problem[];
  noise: number;
}

const WARN = LEVELS.indexOf('warn');

// Neither a block nor a finished run changes, so a growing log is read only where it grew.
const byBlock = new WeakMap<PlacedBlock, FoundProblems>();
const byRun = new WeakMap<Run, Problem[]>();

export function findProblems(log: IndexedLog, analysis: Analysis): FoundProblems {
  const blocks = log.blocks.map((placed) => blockProblems(log, placed));
  const others = [
    ...blocks.flatMap((found) => found.problems),
    ...analysis.runs.flatMap((run) => consoleProblems(log, run)),
  ].sort((a, b) => a.entry - b.entry);

  // Newer versions relay every line of a trace at ERROR.
  const told = new Set(analysis.failures.flatMap((each) => [each.entry, ...(analysis.traceback(each)?.entries ?? [])]));
  const failures = analysis.failures.map((failure, index) => problemOfFailure(failure, index, analysis));
  const untold = withoutEchoes(others, analysis.runs).filter(({ entry }) => !told.has(entry));
  return { problems: [...failures, ...untold], noise: blocks.reduce((sum, { noise }) => sum + noise, 0) };
}

/** Core logs a resource's error and then prints it, but it happened once. */
function withoutEchoes(problems: Problem[], runs: Run[]): Problem[] {
  const seen = new Set<string>();
  return problems.filter(({ entry, subject, title }) => {
    if (!parseAddress(subject)) return true;
    const key = `${bisect(runs.length, (at) => runs[at]!.to > entry)} ${subject} ${title}`;
    return !seen.has(key) && seen.add(key);
  });
}

function blockProblems(log: IndexedLog, placed: PlacedBlock): FoundProblems {
  let found = byBlock.get(placed);
  if (found) return found;
  found = { problems: [], noise: 0 };
  const { traits, levels } = placed.block;
  // `levels` has a bit for each level in the block.
  const hasProblems = levels >> WARN !== 0;
  for (let at = 0; hasProblems && at < traits.length; at++) {
    if (levelOf(traits[at]!) < WARN) continue;
    const index = placed.firstEntry + at;
    if (isNoise(log.text(index))) {
      found.noise++;
      continue;
    }
    const entry = log.entry(index);
    // The `-json` output's diagnostics come with those of the console.
    const problem = entry.origin === 'ui' ? null : problemOfEntry(entry);
    if (problem?.title) found.problems.push(problem);
  }
  byBlock.set(placed, found);
  return found;
}

function consoleProblems(log: IndexedLog, run: Run): Problem[] {
  if (!byRun.has(run)) {
    const { diagnostics } = readConsole(log, run);
    byRun.set(run, diagnostics.filter(({ summary }) => !summary.endsWith('plugin crashed!')).map(problemOfDiagnostic));
  }
  return byRun.get(run)!;
}

function problemOfFailure(failure: Failure, index: number, { runs }: Analysis): Problem {
  const { kind, entry, run, address, resourceType, provider } = failure;
  const words = kind === 'error' ? [failure.message] : [headline(failure, runs[run]?.tool), openingLine(failure)];
  return {
    entry,
    severity: 'failure',
    title: shorten(words.filter(Boolean).join(' · ') || headline(failure, runs[run]?.tool)),
    subject: address ?? (failure.resourceTypeInferred ? '' : (resourceType ?? '')),
    source: provider ?? 'core',
    failure: index,
  };
}
