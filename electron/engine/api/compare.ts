import type { CompareApi } from '#shared/api/compare';
import { compareCalls } from '#shared/compare/calls';
import { type Digest, digestCalls } from '#shared/compare/digest';
import { findCounterpart, resourceReplies } from '#shared/compare/replies';
import { runEnding } from '#shared/problems/run-ending';
import { isTrimmed } from '#shared/report/gaps';
import { hasApproximateTimes } from '#shared/timing/call-timing';
import type { EngineContext } from '../context';

function digestRun({ log, analysis }: EngineContext, index: number): Digest {
  const [run, calls] = [analysis.runs[index], analysis.calls(index)];
  const groups = digestCalls(calls, run?.axis === 'time');
  if (isTrimmed(log)) return { groups, holds: 'trimmed' };
  const hasFailed = analysis.failures.some((failure) => failure.run === index);
  const hasBothEnds = run?.command && (hasFailed || runEnding(log, analysis, run) === 'complete');
  // Below TRACE, a call shows only if it happens to log something.
  const logsEachCall = calls.length > 0 && !hasApproximateTimes(calls);
  return { groups, holds: hasBothEnds && logsEachCall ? 'all' : 'some' };
}

export function compareApi(context: EngineContext): CompareApi {
  return {
    isTrimmed: () => isTrimmed(context.log),
    callDigest: (run) => JSON.stringify(digestRun(context, run)),
    callChanges: (run, digest) => compareCalls(JSON.parse(digest), digestRun(context, run)),
    resourceReplies(run, index) {
      const call = context.analysis.calls(run)[index];
      return call ? resourceReplies(context, run, call) : null;
    },
    counterpartReplies(run, identity) {
      const call = findCounterpart(context, run, identity);
      return call && resourceReplies(context, run, call);
    },
  };
}
