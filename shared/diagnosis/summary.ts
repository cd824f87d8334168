import type { Tool } from '../calls/run';
import type { Analysis } from './analysis';
import { type Failure, withoutCalls } from './failure';

/** A failure without its positions in an open log's index. Its run counts from 1. */
export interface SummaryFailure extends Omit<Failure, 'entry' | 'call' | 'suspectCalls' | 'evidence'> {
  evidence: { line: number; reason: string }[];
  /** The addresses of changes whose kind the log does not give. Those in `unfinishedChanges` all have one. */
  otherUnfinishedChanges: string[];
}

/** What `summary --json` prints. */
export interface Summary {
  tool: Tool | null;
  runs: number;
  /** By core's RPC name, over all runs. */
  calls: Record<string, number>;
  failures: SummaryFailure[];
}

function summariseFailure(failure: Failure): SummaryFailure {
  const { entry: _entry, ...facts } = withoutCalls(failure);
  return {
    ...facts,
    run: failure.run + 1,
    unfinishedChanges: failure.unfinishedChanges.filter(({ action }) => action !== null),
    otherUnfinishedChanges: failure.unfinishedChanges.flatMap(({ action, address }) => (action ? [] : address)),
    evidence: failure.evidence.map(({ line, reason }) => ({ line, reason })),
  };
}

export function summarise({ runs, failures }: Pick<Analysis, 'runs' | 'failures'>): Summary {
  const calls = new Map<string, number>();
  for (const { callCounts } of runs) {
    for (const [rpc, count] of Object.entries(callCounts)) calls.set(rpc, (calls.get(rpc) ?? 0) + count);
  }
  return {
    tool: runs[failures[0]?.run ?? -1]?.tool ?? runs.findLast(({ tool }) => tool)?.tool ?? null,
    runs: runs.length,
    calls: Object.fromEntries(calls),
    failures: failures.map(summariseFailure),
  };
}
