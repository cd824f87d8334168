import type { CompareApi } from '#shared/api/compare';
import { compareCalls } from '#shared/compare/calls';
import { type CallGroup, digestCalls } from '#shared/compare/digest';
import { findCounterpart, resourceReplies } from '#shared/compare/replies';
import { isTrimmed } from '#shared/report/gaps';
import type { EngineContext } from '../context';

export function compareApi(context: EngineContext): CompareApi {
  const groupsOf = (run: number) =>
    digestCalls(context.analysis.calls(run), context.analysis.runs[run]?.axis === 'time');
  return {
    isTrimmed: () => isTrimmed(context.log),
    callDigest: (run) => JSON.stringify({ groups: groupsOf(run), isTrimmed: isTrimmed(context.log) }),
    callChanges(run, digest) {
      const before: { groups: CallGroup[]; isTrimmed: boolean } = JSON.parse(digest);
      return compareCalls(before.groups, groupsOf(run), { before: before.isTrimmed, after: isTrimmed(context.log) });
    },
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
