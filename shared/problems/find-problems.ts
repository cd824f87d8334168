import type { Run } from '../calls/run';
import { readConsole } from '../console/read-console';
import type { Analysis } from '../diagnosis/analysis';
import type { Failure } from '../diagnosis/failure';
import { isCrash } from '../diagnosis/finding';
import { type EntryIndex, LEVELS } from '../log/entry';
import { levelOf } from '../scan/block';
import type { IndexedLog } from '../scan/indexed-log';
import type { PlacedBlock } from '../scan/placed-block';
import { headline, openingLine } from '../text/headline';
import { mergeEchoes } from './echoes';
import {
  entriesOfProblem,
  isNoise,
  type Problem,
  problemOfDiagnostic,
  problemOfEntry,
  shorten,
  type Telling,
} from './problem';

export interface FoundProblems {
  /** The failures in their own order, then the rest in file order. */
  problems: Problem[];
  noise: number;
}

interface BlockProblems {
  tellings: Telling[];
  noise: EntryIndex[];
}

const WARN = LEVELS.indexOf('warn');

// Neither a block nor a finished run changes, so a growing log is read only where it grew.
const byBlock = new WeakMap<PlacedBlock, BlockProblems>();
const byRun = new WeakMap<Run, Telling[]>();

export function findProblems(log: IndexedLog, analysis: Analysis, run: Run): FoundProblems {
  const isInRun = (entry: EntryIndex) => entry >= run.from && entry < run.to;
  const blocks = log.blocksIn(run).map((placed) => blockProblems(log, placed));
  const logged = blocks.flatMap(({ tellings }) => tellings.filter(({ entry }) => isInRun(entry)));
  const others = mergeEchoes([...logged, ...consoleProblems(log, run)].sort((a, b) => a.entry - b.entry));

  const failures: Problem[] = [];
  const failureAt = new Map<EntryIndex, Problem>();
  for (const [index, failure] of analysis.failures.entries()) {
    if (failure.run !== run.index) continue;
    const problem = problemOfFailure(failure, index, analysis);
    failures.push(problem);
    // Newer versions relay every line of a trace at ERROR.
    for (const entry of [failure.entry, ...(analysis.traceback(failure)?.entries ?? [])]) failureAt.set(entry, problem);
  }
  const untold: Problem[] = [];
  for (const problem of others) {
    const entries = entriesOfProblem(problem);
    const failure = entries.map((entry) => failureAt.get(entry)).find(Boolean);
    if (!failure) untold.push(problem);
    else for (const entry of entries) failure.echoes.push(entry);
  }
  // Any error after an interrupt that had another cause is a failure of its own, unless a crash was the cause.
  const own = analysis.failures.filter((failure) => failure.run === run.index);
  const interrupt = own.some(isCrash) ? undefined : own.find(({ kind }) => kind === 'interrupted');
  const isCancelled = ({ severity, entry }: Problem) => severity === 'error' && entry > (interrupt?.entry ?? entry);
  const rest = untold.map(
    (problem): Problem => (isCancelled(problem) ? { ...problem, severity: 'cancelled' } : problem),
  );
  const noise = blocks.reduce((sum, block) => sum + block.noise.filter(isInRun).length, 0);
  return { problems: [...failures, ...rest], noise };
}

function blockProblems(log: IndexedLog, placed: PlacedBlock): BlockProblems {
  let found = byBlock.get(placed);
  if (found) return found;
  found = { tellings: [], noise: [] };
  const { traits, levels } = placed.block;
  // `levels` has a bit for each level in the block.
  const hasProblems = levels >> WARN !== 0;
  for (let at = 0; hasProblems && at < traits.length; at++) {
    if (levelOf(traits[at]!) < WARN) continue;
    const index = placed.firstEntry + at;
    if (isNoise(log.text(index))) {
      found.noise.push(index);
      continue;
    }
    const entry = log.entry(index);
    // The `-json` output's diagnostics come with those of the console.
    const problem = entry.origin === 'ui' ? null : problemOfEntry(entry);
    if (problem?.title) found.tellings.push(problem);
  }
  byBlock.set(placed, found);
  return found;
}

function consoleProblems(log: IndexedLog, run: Run): Telling[] {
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
    echoes: [],
  };
}
